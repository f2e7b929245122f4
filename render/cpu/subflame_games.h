// Plays the chaos games of a program's subflames on the CPU.
#pragma once

#include <map>
#include <memory>

#include "render/cpu/variation_loop.h"
#include "render/cpu/word_source.h"
#include "render/program/compile.h"

namespace flambeau::cpu {

template <class Real>
class SubflameGames {
public:
    SubflameGames(const Program<Real>& program, Isa isa);
    SubflameGames(SubflameGames&& other) noexcept;
    ~SubflameGames();

    bool is_empty() const { return steps_.empty(); }

    /// If the step has a subflame, this leaves a new sample in the memory of each lane. A game starts when it
    /// is first asked, with a seed from the source.
    void give_samples(u32 step, const Lanes<Real>& lanes, WordSource& source);

private:
    class Game;

    std::span<const SubflameStep<Real>> steps_;
    Isa isa_;
    std::map<u32, std::unique_ptr<Game>> games_;  // The key is the step.
};

}  // namespace flambeau::cpu
