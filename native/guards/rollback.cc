#include "guards/rollback.h"

namespace typetorch {
namespace {

class Geometry {
 public:
  explicit Geometry(const at::Tensor& tensor)
      : tensor_(tensor),
        storage_(tensor.storage()),
        sizes_(tensor.sizes()),
        strides_(tensor.strides()),
        offset_(tensor.storage_offset()) {}

  void restore() const {
    if (tensor_.sizes() == sizes_ && tensor_.strides() == strides_) return;
    c10::TensorImpl* impl = tensor_.unsafeGetTensorImpl();
    impl->set_storage_keep_dtype(storage_);
    impl->set_sizes_and_strides(sizes_, strides_, offset_);
  }

 private:
  at::Tensor tensor_;
  c10::Storage storage_;
  at::DimVector sizes_, strides_;
  int64_t offset_;
};

}  // namespace

bool mayResize(const c10::FunctionSchema& schema) {
  return schema.name() == "aten::resize_" || schema.name() == "aten::resize_as_" ||
         std::ranges::any_of(schema.arguments(), &c10::Argument::is_out);
}

void proceedOrRollBack(const Call& call) {
  c10::SmallVector<Geometry, 2> before;
  for (size_t i = 0; i < call.schema.arguments().size(); i++) {
    const c10::AliasInfo* alias = call.schema.arguments()[i].alias_info();
    if (!alias || !alias->isWrite() || !call[i].isTensor()) continue;
    if (call[i].toTensor().has_storage()) before.emplace_back(call[i].toTensor());
  }
  try {
    call.proceed();
  } catch (...) {
    for (const Geometry& geometry : before) geometry.restore();
    throw;
  }
}

}  // namespace typetorch
