// Makes a CPU libtorch believe that it has GPUs, so that tests can take the library's CUDA paths.
// A kernel is the CPU's, after the checks of devices that CUDA's would make. Nothing is
// asynchronous, and the operators that exist for CUDA alone are missing.
#include <ATen/EmptyTensor.h>
#include <ATen/core/LegacyTypeDispatch.h>
#include <ATen/core/Tensor.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <c10/core/CPUAllocator.h>
#include <c10/core/DeviceGuard.h>
#include <torch/library.h>

#include <cstring>

#include "runtime.h"

namespace at {
using CUDAHooks = simulated::Hooks;
REGISTER_CUDA_HOOKS(CUDAHooks)
}  // namespace at

namespace simulated {
namespace {

using at::Tensor;
using c10::DispatchKey;
using c10::DispatchKeySet;
using c10::IValue;
using std::optional;

const std::set<std::string_view> kWaiting = {"aten::_local_scalar_dense", "aten::equal",
                                             "aten::masked_select", "aten::nonzero"};
// Their CPU kernels work on any device, as those of views do.
const std::set<std::string_view> kGeneric = {"aten::resize_", "aten::set_", "aten::is_set_to",
                                             "aten::native_dropout"};

Tensor allocate(at::IntArrayRef shape, optional<at::ScalarType> dtype, optional<at::Layout>,
                optional<Device> device, optional<bool>, optional<at::MemoryFormat> format) {
  const c10::OptionalDeviceGuard guard(device);
  return at::detail::empty_generic(shape, &gpuAllocator, DispatchKeySet(DispatchKey::CUDA),
                                   c10::dtype_or_default(dtype), format);
}

Tensor allocateStrided(at::IntArrayRef shape, at::IntArrayRef strides,
                       optional<at::ScalarType> dtype, optional<at::Layout>,
                       optional<Device> device, optional<bool>) {
  const c10::OptionalDeviceGuard guard(device);
  return at::detail::empty_strided_generic(shape, strides, &gpuAllocator,
                                           DispatchKeySet(DispatchKey::CUDA),
                                           c10::dtype_or_default(dtype));
}

Tensor laidOutLike(const Tensor& model, c10::Storage storage, DispatchKey key) {
  Tensor tensor = at::detail::make_tensor<c10::TensorImpl>(std::move(storage), DispatchKeySet(key),
                                                           model.dtype());
  tensor.unsafeGetTensorImpl()->set_sizes_and_strides(model.sizes(), model.strides(),
                                                      model.storage_offset());
  tensor._set_conj(model.is_conj());
  tensor._set_neg(model.is_neg());
  return tensor;
}

Tensor aliasOnCpu(const Tensor& tensor) {
  c10::DataPtr borrowed(tensor.storage().mutable_data(), at::kCPU);
  const size_t bytes = tensor.storage().nbytes();
  c10::Storage storage({}, bytes, std::move(borrowed), c10::GetCPUAllocator(), /*resizable=*/true);
  return laidOutLike(tensor, std::move(storage), DispatchKey::CPU);
}

Tensor copyOnGpu(const Tensor& tensor) {
  if (tensor._is_zerotensor()) return copyOnGpu(tensor.new_zeros(tensor.sizes()));
  const size_t bytes = tensor.storage().nbytes();
  c10::Storage storage({}, bytes, &gpuAllocator, /*resizable=*/true);
  if (bytes > 0) std::memcpy(storage.mutable_data(), tensor.storage().data(), bytes);
  return laidOutLike(tensor, std::move(storage), DispatchKey::CUDA);
}

template <typename Change>
IValue mapTensors(const IValue& value, const Change& change) {
  if (value.isTensor() && value.toTensor().defined()) return change(value.toTensor());
  if (!value.isList()) return value;
  c10::impl::GenericList list(value.toList().elementType());
  for (const IValue& item : value.toListRef()) list.push_back(mapTensors(item, change));
  return list;
}

Device deviceOf(c10::ArrayRef<IValue> arguments) {
  optional<Device> found;
  for (const IValue& argument : arguments) {
    if (!found && argument.isDevice()) found = argument.toDevice();
    mapTensors(argument, [&](const Tensor& tensor) {
      if (!found && tensor.is_cuda()) found = tensor.device();
      return tensor;
    });
  }
  return found.value();
}

bool mayBeElsewhere(const c10::FunctionSchema& schema, const c10::Argument& parameter,
                    const Tensor& tensor) {
  const bool isIndex = parameter.name() == "indices" && parameter.type()->cast<c10::ListType>();
  const bool isScalar = tensor.dim() == 0 && !parameter.alias_info();
  return schema.name() == "aten::copy_" || (tensor.is_cpu() && (isIndex || isScalar));
}

void runOnCpu(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const c10::FunctionSchema& schema = op.schema();
  const size_t first = stack->size() - schema.arguments().size();
  const c10::DeviceGuard guard(deviceOf(c10::ArrayRef(*stack).slice(first)));
  const at::AutoDispatchBelowADInplaceOrView belowAutograd;
  const bool isView = std::ranges::any_of(schema.returns(), [](const c10::Argument& result) {
    return result.alias_info() && !result.alias_info()->isWrite();
  });
  if (isView || kGeneric.contains(schema.name())) {
    return op.redispatchBoxed(DispatchKeySet(DispatchKey::CPU), stack);
  }
  if (schema.name() == "aten::copy_") {
    const bool crosses =
        (*stack)[first].toTensor().is_cpu() || (*stack)[first + 1].toTensor().is_cpu();
    waits += crosses && !stack->back().toBool();
  }
  waits += kWaiting.contains(schema.name());

  const torch::jit::Stack ownersOfAliases(stack->begin() + first, stack->end());
  std::vector<std::pair<Tensor, Tensor>> written;
  for (size_t i = 0; i < schema.arguments().size(); i++) {
    const c10::Argument& parameter = schema.arguments()[i];
    IValue& argument = (*stack)[first + i];
    if (argument.isDevice()) argument = Device(at::kCPU);
    if (parameter.name() == "generator") {
      if (argument.isNone()) argument = generators[current];
      TORCH_CHECK(std::ranges::count(generators, argument.toGenerator()) > 0,
                  "Expected a 'cuda' device type for generator but found 'cpu'");
    }
    argument = mapTensors(argument, [&](const Tensor& tensor) {
      TORCH_CHECK(
          tensor.device() == guard.current_device() || mayBeElsewhere(schema, parameter, tensor),
          "Expected all tensors to be on the same device, but ", schema.name(), " got '",
          parameter.name(), "' on ", tensor.device());
      const Tensor alias = tensor.is_cuda() ? aliasOnCpu(tensor) : tensor;
      if (parameter.alias_info()) written.emplace_back(alias, tensor);
      return alias;
    });
  }

  op.redispatchBoxed(DispatchKeySet(DispatchKey::CPU), stack);

  for (const auto& [alias, tensor] : written) {
    c10::TensorImpl* impl = tensor.unsafeGetTensorImpl();
    if (alias.storage().data() != tensor.storage().data()) {
      impl->set_storage_keep_dtype(copyOnGpu(alias).storage());
    }
    if (alias.sizes() != tensor.sizes() || alias.strides() != tensor.strides()) {
      impl->set_sizes_and_strides(alias.sizes(), alias.strides(), alias.storage_offset());
    }
  }
  for (size_t i = first; i < stack->size(); i++) {
    (*stack)[i] = mapTensors((*stack)[i], [&](const Tensor& result) {
      for (const auto& [alias, tensor] : written) {
        if (alias.is_same(result)) return tensor;
      }
      return copyOnGpu(result);
    });
  }
}

C10_REGISTER_GUARD_IMPL(CUDA, Guard);

TORCH_LIBRARY_IMPL(aten, CUDA, library) {
  c10::SetAllocator(c10::kCUDA, &gpuAllocator);
  library.impl("empty.memory_format", allocate);
  library.impl("empty_strided", allocateStrided);
  auto& dispatcher = c10::Dispatcher::singleton();
  for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
    const auto op = dispatcher.findSchema(name);
    if (!op || name.getNamespace() != "aten" || op->hasKernelForDispatchKey(DispatchKey::CUDA))
      continue;
    if (op->hasKernelForDispatchKey(DispatchKey::CPU) || c10::toString(name) == "aten::copy_") {
      library.impl(c10::toString(name).c_str(),
                   torch::CppFunction::makeFromBoxedFunction<runOnCpu>());
    }
  }
}

TORCH_LIBRARY(simulated, library) {
  library.def("waits", []() -> int64_t { return waits; });
}

}  // namespace
}  // namespace simulated

// Lets Node load this as an addon that exports nothing.
extern "C" void* napi_register_module_v1(void*, void* exports) {
  return exports;
}
