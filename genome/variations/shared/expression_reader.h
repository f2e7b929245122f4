// Reads the expressions that flames carry. They are written as in Java, but only arithmetic is accepted.
#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

namespace flambeau::variations::expression {

/// The most characters in one expression.
inline constexpr std::size_t most_length = 4096;

struct Constant {
    std::string_view name;
    double value;
};

/// The names that an expression may use, besides those of the functions and of constants such as `pi`.
struct Names {
    std::vector<std::string_view>
        variables;  ///< There are three at most, in the order that `evaluate` takes.
    std::vector<Constant> constants;
};

/// Returns the constants `param_a`, `param_b` and so on, for at most eight values.
std::vector<Constant> lettered_parameters(std::span<const double> values);

/// Returns the code that `evaluate` runs, for at most three expressions. An empty one is zero. Throws an
/// error that quotes the expression and says what is wrong with it.
std::vector<float> read(std::initializer_list<std::string_view> texts, const Names& names);

/// Throws if a flame has chosen one of JWildfire's presets, but left the expression at its default.
void refuse_bare_preset(double preset, std::string_view text, std::string_view default_text);

}  // namespace flambeau::variations::expression
