#pragma once

#include <sys/types.h>

#include <span>
#include <string>
#include <vector>

#include "base/portable.h"

namespace flambeau {

/// A child process, which is started without a shell and is fed through its standard input. The destructor
/// kills it if it is still running.
class Child {
public:
    /// What becomes of the child's standard output and standard error. The last keeps the two apart.
    enum class Messages : u8 { shown, dropped, kept, kept_with_output };

    /// Starts the command. The message of every error about it begins with `context`.
    Child(std::vector<std::string> command, const std::string& context, Messages messages = Messages::shown);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Writes to the child's standard input. Throws if the child has stopped reading.
    void send(std::span<const u8> bytes);

    /// Closes the child's input and waits for it to end. Throws unless it succeeded.
    void finish();

    /// Returns the first 64 KB that the child has printed, if its messages are kept.
    std::string messages() const;

    /// These give the standard output that was kept apart.
    std::size_t output_size() const;
    void read_output(std::span<std::byte> bytes) const;

    /// Returns a path through which another program can read that output.
    std::string output_path() const;

private:
    std::string label_;
    pid_t id_ = -1;
    int input_ = -1;
    int messages_ = -1;
    int output_ = -1;
};

}  // namespace flambeau
