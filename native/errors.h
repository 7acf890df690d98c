// libtorch's exceptions and warnings, on their way to JavaScript.
#pragma once

#include <c10/util/Exception.h>
#include <napi.h>

#include <string>
#include <vector>

namespace typetorch {

// Call from a catch block. The error's `code` names the class that lib/core/errors.ts gives it.
void throwCurrentExceptionInJs(Napi::Env env);

struct WarningCollector final : c10::WarningHandler {
  void process(const c10::Warning& warning) override { messages.push_back(warning.msg()); }

  std::vector<std::string> messages;
};

}  // namespace typetorch
