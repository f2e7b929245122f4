#include "base/child.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "base/error.h"
#include "base/join.h"
#include "base/parse.h"

namespace flambeau {
namespace {

int wait_for(pid_t id) {
    int status = -1;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

}  // namespace

Child::Child(std::vector<std::string> command, const std::string& context, Messages messages)
    : label_(context + ": " + command.at(0)) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
    // The input is a socket rather than a pipe, because sending to a dead child can then fail without
    // SIGPIPE.
    std::array<int, 2> ends{};
    int error = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0 : errno;
    if (error == 0) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
        if (messages == Messages::dropped) {
            for (const int output : {STDOUT_FILENO, STDERR_FILENO})
                posix_spawn_file_actions_addopen(&actions, output, "/dev/null", O_WRONLY, 0);
        }
        if (messages == Messages::kept) {
            messages_ = memfd_create("messages", MFD_CLOEXEC);
            for (const int output : {STDOUT_FILENO, STDERR_FILENO})
                posix_spawn_file_actions_adddup2(&actions, messages_, output);
        }
        error = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[0]);
        input_ = ends[1];
        if (error != 0) close(input_);
        if (error != 0 && messages_ >= 0) close(messages_);
    }
    if (error == ENOENT) throw Error(label_ + " is not installed, or is not on PATH");
    if (error != 0)
        throw Error(fmt::format("{} cannot be started: {}", label_, std::generic_category().message(error)));
}

Child::~Child() {
    if (id_ >= 0) {
        kill(id_, SIGKILL);
        wait_for(id_);
    }
    close(input_);
    if (messages_ >= 0) close(messages_);
}

void Child::send(std::span<const u8> bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = ::send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            finish();
            throw Error(label_ + " stopped reading before the end");
        }
        if (sent > 0) bytes = bytes.subspan(static_cast<std::size_t>(sent));
    }
}

void Child::finish() {
    if (id_ < 0) throw Error(label_ + " has ended");
    shutdown(input_, SHUT_WR);
    const int status = wait_for(std::exchange(id_, -1));
    if (WIFSIGNALED(status)) throw Error(fmt::format("{} was killed by signal {}", label_, WTERMSIG(status)));
    if (status == 0) return;
    const std::string printed = messages();
    throw Error(fmt::format("{} failed with status {}{}{:.500}", label_, WEXITSTATUS(status),
                            printed.empty() ? "" : ": ", join(split(printed, "\n"), "; ")));
}

std::string Child::messages() const {
    std::string text(1U << 16, '\0');
    text.resize(
        static_cast<std::size_t>(std::max<ssize_t>(pread(messages_, text.data(), text.size(), 0), 0)));
    return text;
}

}  // namespace flambeau
