#include "genome/variations/shared/expression.h"

#include <array>

#include "genome/variations/shared/expression_reader.h"
#include "tests/fuzz/fuzzer.h"

// The evaluator trusts the reader's code, so the sanitizers watch it run.
void flambeau::fuzz::try_input(std::string_view input) {
    namespace expression = variations::expression;
    allow_refusal([&] {
        const std::vector<float> code = expression::read(
            {"x", input, input}, {{"x", "y", "z"}, expression::lettered_parameters(std::array{0.0, 1e308})});
        expression::evaluate<float>(code.data(), {0.5F, -2, 0});
        expression::evaluate<double>(code.data(), {0.5, -2, 1e300});
    });
}
