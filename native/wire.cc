#include "wire.h"

#include <c10/util/Exception.h>

#include <bit>
#include <cstring>

namespace typetorch {
namespace {

size_t cellsForBytes(size_t bytes) {
  return (bytes + sizeof(double) - 1) / sizeof(double);
}

}  // namespace

Napi::Float64Array Wire::reserve(Napi::Env env, size_t cells) {
  if (cells > capacity_) {
    auto grown = Napi::Float64Array::New(env, std::bit_ceil(cells));
    std::copy_n(cells_, capacity_, grown.Data());
    cells_ = grown.Data();
    capacity_ = grown.ElementLength();
    array_ = Napi::Persistent(grown);
  }
  return array_.Value();
}

Wire::Entry Wire::read() {
  const double* cells = consume(2);
  return {static_cast<Tag>(cells[0]), cells[1]};
}

int64_t Wire::readBigInt() {
  int64_t value;
  std::memcpy(&value, consume(2) + 1, sizeof value);
  return value;
}

std::string Wire::readString() {
  const auto length = static_cast<size_t>(read().number);
  return {reinterpret_cast<const char*>(consume(cellsForBytes(length))), length};
}

void Wire::write(Tag tag, double number) {
  double* cells = append(2);
  cells[0] = static_cast<double>(tag);
  cells[1] = number;
}

void Wire::writeBigInt(int64_t value) {
  write(Tag::BigInt);
  std::memcpy(cells_ + position_ - 1, &value, sizeof value);
}

void Wire::writeString(std::string_view text) {
  write(Tag::String, text.size());
  std::memcpy(append(cellsForBytes(text.size())), text.data(), text.size());
}

double* Wire::cellsAhead(size_t count) {
  TORCH_INTERNAL_ASSERT(count <= capacity_ - position_);
  return cells_ + position_;
}

double* Wire::consume(size_t count) {
  double* cells = cellsAhead(count);
  position_ += count;
  return cells;
}

double* Wire::append(size_t count) {
  if (position_ + count > capacity_) reserve(array_.Env(), position_ + count);
  return consume(count);
}

}  // namespace typetorch
