#include "values.h"

#include <ATen/ScalarOps.h>

#include <cmath>

#include "cuda/devices.h"

namespace typetorch {
namespace {

using Kind = Parameter::Kind;

constexpr int64_t kMaxSafeInteger = (int64_t{1} << 53) - 1;

bool isWhole(double number) {
  return std::abs(number) < 0x1p63 && number == static_cast<int64_t>(number);
}

Kind kindOf(const c10::Type& type) {
  switch (type.kind()) {
    case c10::TypeKind::TensorType:
      return Kind::Tensor;
    case c10::TypeKind::IntType:
    case c10::TypeKind::SymIntType:
      return Kind::Int;
    case c10::TypeKind::FloatType:
      return Kind::Float;
    case c10::TypeKind::BoolType:
      return Kind::Bool;
    case c10::TypeKind::NumberType:
      return Kind::Scalar;
    case c10::TypeKind::StringType:
      return Kind::String;
    case c10::TypeKind::DeviceObjType:
      return Kind::Device;
    case c10::TypeKind::GeneratorType:
      return Kind::Generator;
    default:
      return Kind::Unsupported;
  }
}

// Replaces `type` by the type inside it, if it is a Wrapper.
template <typename Wrapper>
bool unwrap(c10::TypePtr& type) {
  const auto wrapper = type->cast<Wrapper>();
  if (wrapper) type = wrapper->getElementType();
  return wrapper != nullptr;
}

c10::Device usableDevice(const std::string& name) {
  const c10::Device device(name);
  useDevice(device);
  return device;
}

class Reader {
 public:
  Reader(Wire& wire, Handles& handles, const Parameter& parameter)
      : wire_(wire), handles_(handles), parameter_(parameter) {}

  c10::IValue argument() {
    if (skip(Tag::Absent)) return defaultArgument(parameter_);
    if (parameter_.isOptional && skip(Tag::None)) return {};
    switch (parameter_.kind) {
      case Kind::Tensor:
        return parameter_.hasOptionalItems ? oneOrList(&Reader::optionalTensor)
                                           : oneOrList(&Reader::tensor);
      case Kind::Int:
        return oneOrList(&Reader::integer);
      case Kind::Float:
        return oneOrList(&Reader::real);
      case Kind::Bool:
        return oneOrList(&Reader::boolean);
      case Kind::Scalar:
        return oneOrList(&Reader::scalar);
      case Kind::String:
        return string();
      case Kind::Device:
        return usableDevice(string());
      case Kind::Generator:
        return object(&c10::IValue::isGenerator);
      default:
        reject();
    }
  }

 private:
  [[noreturn]] void reject() const {
    C10_THROW_ERROR(TypeError, c10::str("argument '", parameter_.argument->name(), "' must be ",
                                        parameter_.argument->type()->str()));
  }

  bool skip(Tag tag) {
    if (wire_.peek() != tag) return false;
    wire_.read();
    return true;
  }

  double payload(Tag tag) {
    const Wire::Entry entry = wire_.read();
    if (entry.tag != tag) reject();
    return entry.number;
  }

  template <typename T>
  c10::IValue oneOrList(T (Reader::*item)()) {
    if (!parameter_.isList) return (this->*item)();
    c10::List<T> list;
    const auto fixedLength = parameter_.argument->N();
    if (fixedLength && wire_.peek() != Tag::List) {
      list.resize(*fixedLength, (this->*item)());  // `int[2] stride` takes 1 for [1, 1]
      return list;
    }
    const auto length = static_cast<size_t>(payload(Tag::List));
    list.reserve(length);
    for (size_t i = 0; i < length; i++) list.push_back((this->*item)());
    return list;
  }

  const c10::IValue& object(bool (c10::IValue::*hasType)() const) {
    const c10::IValue& value = handles_.get(static_cast<Handle>(payload(Tag::Handle)));
    if (!(value.*hasType)()) reject();
    return value;
  }

  // A number becomes a tensor that takes part in type promotion as a Python number does.
  at::Tensor tensor() {
    if (wire_.peek() == Tag::Handle) return object(&c10::IValue::isTensor).toTensor();
    const at::Scalar number = scalar();
    at::Tensor wrapped = at::detail::scalar_tensor_static(number, number.type(), at::kCPU);
    wrapped.unsafeGetTensorImpl()->set_wrapped_number(true);
    return wrapped;
  }

  std::optional<at::Tensor> optionalTensor() {
    if (skip(Tag::None)) return std::nullopt;
    return tensor();
  }

  at::Scalar scalar() {
    switch (wire_.peek()) {
      case Tag::Bool:
        return boolean();
      case Tag::BigInt:
        return wire_.readBigInt();
      case Tag::Handle:
        return tensor().item();
      default:
        const double number = payload(Tag::Number);
        if (!isWhole(number)) return number;
        return static_cast<int64_t>(number);
    }
  }

  int64_t integer() {
    if (wire_.peek() == Tag::Number) {
      const double number = wire_.read().number;
      if (!isWhole(number)) reject();
      return static_cast<int64_t>(number);
    }
    const at::Scalar number = scalar();
    if (!number.isIntegral(/*includeBool=*/false)) reject();
    return number.toLong();
  }

  double real() { return wire_.peek() == Tag::Number ? wire_.read().number : scalar().toDouble(); }

  bool boolean() { return payload(Tag::Bool) != 0; }

  std::string string() {
    if (wire_.peek() != Tag::String) reject();
    return wire_.readString();
  }

  Wire& wire_;
  Handles& handles_;
  const Parameter& parameter_;
};

}  // namespace

Parameter::Parameter(const c10::Argument& argument) : argument(&argument) {
  c10::TypePtr type = argument.type();
  isOptional = unwrap<c10::OptionalType>(type);
  isList = unwrap<c10::ListType>(type);
  hasOptionalItems = unwrap<c10::OptionalType>(type);
  kind = kindOf(*type);
}

c10::IValue readArgument(Wire& wire, Handles& handles, const Parameter& parameter) {
  return Reader(wire, handles, parameter).argument();
}

c10::IValue defaultArgument(const Parameter& parameter) {
  const auto& value = parameter.argument->default_value();
  TORCH_CHECK_TYPE(value || parameter.isOptional, "missing argument '", parameter.argument->name(),
                   "'");
  return value.value_or(c10::IValue());
}

void writeResult(Wire& wire, Handles& handles, c10::IValue value) {
  if (value.isNone() || (value.isTensor() && !value.toTensor().defined())) {
    wire.write(Tag::None);
  } else if (value.isTensor() || value.isGenerator()) {
    const Tag newTag = value.isTensor() ? Tag::NewTensor : Tag::NewGenerator;
    const auto [handle, isNew] = handles.intern(std::move(value));
    wire.write(isNew ? newTag : Tag::Handle, handle);
  } else if (value.isInt()) {
    const int64_t integer = value.toInt();
    if (integer < -kMaxSafeInteger || integer > kMaxSafeInteger) return wire.writeBigInt(integer);
    wire.write(Tag::Number, integer);
  } else if (value.isDouble()) {
    wire.write(Tag::Number, value.toDouble());
  } else if (value.isBool()) {
    wire.write(Tag::Bool, value.toBool());
  } else if (value.isString()) {
    wire.writeString(value.toStringView());
  } else {
    TORCH_CHECK(value.isList(), "the result, ", value, ", has no JavaScript form");
    const auto items = value.toListRef();
    wire.write(Tag::List, items.size());
    for (const c10::IValue& item : items) writeResult(wire, handles, item);
  }
}

}  // namespace typetorch
