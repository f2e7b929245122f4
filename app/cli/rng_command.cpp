#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/rng_stream.h"
#include "base/cuda/device.h"
#include "base/error.h"
#include "rng/cuda/diagnostics.h"

namespace flambeau::cli {
namespace {

void add_stream_command(const Command& parent) {
    const auto request = std::make_shared<StreamRequest>();
    const Command command =
        parent.subcommand("stream", "Write a generator's 32-bit outputs to standard output");
    command.choice("--engine", request->engine, {rng::engine_names.begin(), rng::engine_names.end()},
                   "The generator (default mwc)");
    command.number<u64>("--seed", request->seed, "Seed as the renderer does (default 0)");
    command.option("--state", "WORDS", "The raw state, in decimal: a,x,c or z1,z2,z3,z4 or s",
                   [request](const std::string& words) { request->state = words; });
    command.exclude("--state", "--seed");
    command.number<u64>("--skip", request->skip, "Outputs to skip in each stream");
    command.number<u64>("--subsequence", request->subsequence, "The number of the first stream (default 0)");
    command.number<u32>("--streams", request->streams, "Interleave this many streams (default 1)", 1,
                        1U << 24);
    command.number<u64>("--count", request->count, "Outputs in all (default: until the reader stops)");
    command.choice("--format", request->raw, {"decimal", "raw"},
                   "One number a line (the default), or 4 little-endian bytes each");
    command.footer(
        "Examples:\n"
        "  flambeau rng stream --engine lfsr113 --state 12345,12345,12345,12345 --count 5\n"
        "  flambeau rng stream --streams 1024 --format raw | dieharder -g 200 -a");
    command.on_run([request] { write_stream(*request); });
}

struct CheckRequest {
    int device = 0;
    u64 seed = 0;
};

void check(const CheckRequest& request) {
    try {
        fmt::print("{}\n", cuda::use_device(request.device).name);
    } catch (const Error& error) {
        throw Error(fmt::format("there is no CUDA card to check: {}", error.what()));
    }
    bool all_equal = true;
    for (const rng::EngineKind kind : rng::engine_kinds) {
        const rng::CheckResult result = rng::check_card(kind, request.seed, request.device);
        fmt::print("{:<8} {}  {} of {} sums equal the CPU's  GPU {:.3f} ms  CPU {:.1f} ms\n",
                   rng::name_of(kind), result.differences == 0 ? "ok" : "FAILED",
                   result.sums - result.differences, result.sums, 1e3 * result.gpu_seconds,
                   1e3 * result.cpu_seconds);
        all_equal = all_equal && result.differences == 0;
    }
    if (!all_equal) throw Error("the card's random numbers differ from the CPU's");
}

void add_check_command(const Command& parent) {
    const auto request = std::make_shared<CheckRequest>();
    const Command command = parent.subcommand("check", "Check that a card draws the same numbers as the CPU");
    command.number<int>("--device", request->device,
                        "The card, as `flambeau devices` numbers them (default 0)");
    command.number<u64>("--seed", request->seed, "Seed for the streams (default 0)");
    command.footer(
        "For each generator, 64 blocks of 512 threads sum 5,000 outputs each, twice from the carried state.");
    command.on_run([request] { check(*request); });
}

}  // namespace

void add_rng_command(const Command& app) {
    const Command command = app.subcommand("rng", "Use and test the random-number generators");
    command.require_subcommand();
    add_stream_command(command);
    add_check_command(command);
}

}  // namespace flambeau::cli
