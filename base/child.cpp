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
#include <filesystem>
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

void close_all(std::initializer_list<int> descriptors) {
    for (const int descriptor : descriptors) {
        if (descriptor >= 0) close(descriptor);
    }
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
        if (messages >= Messages::kept) {
            messages_ = memfd_create("messages", MFD_CLOEXEC);
            if (messages == Messages::kept_with_output) output_ = memfd_create("output", MFD_CLOEXEC);
            posix_spawn_file_actions_adddup2(&actions, output_ >= 0 ? output_ : messages_, STDOUT_FILENO);
            posix_spawn_file_actions_adddup2(&actions, messages_, STDERR_FILENO);
        }
        error = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[0]);
        input_ = ends[1];
        if (error != 0) close_all({input_, messages_, output_});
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
    close_all({input_, messages_, output_});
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

std::string Child::output_path() const {
    return std::filesystem::canonical("/proc/self") / "fd" / std::to_string(output_);
}

std::size_t Child::output_size() const {
    return static_cast<std::size_t>(std::max<off_t>(lseek(output_, 0, SEEK_END), 0));
}

void Child::read_output(std::span<std::byte> bytes) const {
    if (pread(output_, bytes.data(), bytes.size(), 0) != std::ssize(bytes))
        throw Error(label_ + "'s output cannot be read");
}

}  // namespace flambeau
