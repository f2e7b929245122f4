// The rows of known_answers.txt, which the host, nvcc and NVRTC tests all check.
#pragma once

#include <sstream>

#include "base/parse.h"
#include "rng/engine_kind.h"
#include "tests/rng/question.h"
#include "tests/support/support.h"

namespace flambeau::test {

struct KnownAnswers {
    std::vector<Question> questions;
    std::vector<u32> outputs;  ///< `outputs_per_question` for each.

    KnownAnswers() {
        std::istringstream file(content_of(source_path("tests/rng/known_answers.txt")));
        for (std::string line; std::getline(file, line);) {
            if (line.starts_with('#')) continue;
            const std::vector<std::string_view> words = split(line);
            const auto number = [](std::string_view word) { return std::stoull(std::string(word)); };
            Question& question = questions.emplace_back();
            question.engine = static_cast<u32>(std::ranges::find(rng::engine_names, words.at(0)) -
                                               rng::engine_names.begin());
            std::ranges::transform(split(words.at(1), ","), question.state, number);
            question.subsequences = number(words.at(2));
            question.skip = number(words.at(3));
            for (int i = 0; i < outputs_per_question; ++i)
                outputs.push_back(static_cast<u32>(number(words.at(4 + i))));
        }
        EXPECT_GE(questions.size(), 72U);
    }
};

}  // namespace flambeau::test
