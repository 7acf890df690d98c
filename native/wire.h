// The buffer through which arguments and results cross between JavaScript and C++. Writing numbers
// to shared memory is several times cheaper than reading JavaScript values through Node-API.
// lib/core/wire.ts is the other end.
#pragma once

#include <napi.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace typetorch {

// A value takes two cells: its tag, then its payload. The payload of a list or a string is its
// length, and its items or UTF-8 bytes follow.
enum class Tag {
  Absent,
  None,
  Bool,
  Number,
  BigInt,
  String,
  List,
  Handle,
  NewTensor,
  NewGenerator
};

class Wire {
 public:
  struct Entry {
    Tag tag;
    double number;
  };

  // Returns the buffer, after growing it to at least `cells`. Its contents are kept.
  Napi::Float64Array reserve(Napi::Env env, size_t cells);
  size_t capacity() const { return capacity_; }
  void rewind() { position_ = 0; }

  Entry read();
  Tag peek() { return static_cast<Tag>(*cellsAhead(1)); }
  int64_t readBigInt();
  std::string readString();

  void write(Tag tag, double number = 0);
  void writeBigInt(int64_t value);
  void writeString(std::string_view text);

 private:
  double* cellsAhead(size_t count);
  double* consume(size_t count);
  double* append(size_t count);

  Napi::Reference<Napi::Float64Array> array_;
  double* cells_ = nullptr;
  size_t capacity_ = 0;
  size_t position_ = 0;
};

}  // namespace typetorch
