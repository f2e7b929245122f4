#pragma once

#include <sys/types.h>

#include <span>
#include <string>
#include <vector>

#include "base/portable.h"

namespace flambeau {

/// Another program, started without a shell and fed through its standard input. If it is still running when
/// this is destroyed, it is killed.
class Child {
public:
    /// What becomes of its standard output and error.
    enum class Messages : u8 { shown, dropped, kept };

    /// Errors begin with `context`.
    Child(std::vector<std::string> command, const std::string& context, Messages messages = Messages::shown);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    void send(std::span<const u8> bytes);

    /// Ends its input and waits. Throws unless it succeeded.
    void finish();

    /// The start of what it has printed, if that is kept.
    std::string messages() const;

private:
    std::string label_;
    pid_t id_ = -1;
    int input_ = -1;
    int messages_ = -1;
};

}  // namespace flambeau
