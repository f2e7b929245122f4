#include "genome/variations/shared/expression.h"

#include <cmath>

#include "base/error.h"
#include "genome/variations/shared/expression_reader.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

namespace expression = variations::expression;

std::vector<float> code_of(std::initializer_list<std::string_view> texts) {
    return expression::read(texts, {{"x", "y", "z"}, expression::lettered_parameters(std::array{0.1, -3.0})});
}

template <class Real = double>
Real value_of(std::string_view text) {
    return expression::evaluate<Real>(code_of({text}).data(), {0.5, -2, 7}).z;
}

std::string refusal_of(std::string_view text) try {
    code_of({text});
    return "none";
} catch (const Error& error) {
    return error.what();
}

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
}

void expect_values(std::initializer_list<std::pair<const char*, double>> cases, double tolerance = 1e-14) {
    for (const auto& [text, value] : cases) {
        EXPECT_NEAR(value_of(text), value, tolerance) << text;
        EXPECT_NEAR(value_of<float>(text), value, 2e-5 * (1 + std::abs(value))) << text;
    }
}

TEST(Expression, HasJavasPrecedence) {
    expect_values({{"x + y * z", -13.5},
                   {"x - y - z", -4.5},
                   {"z / y / x", -7},
                   {"z / -y * x", 1.75},
                   {"x - -y", -1.5},
                   {"-x + +y", -2.5},
                   {"x * z % 2", 1.5},
                   {"-z % 4 * x", -1.5},
                   {"z - (x - (y - x * (z + y)))", 2},
                   {"x > 0 ? 1 : 2 + 3", 1},
                   {"x < 0 ? 1 : y < 0 ? 2 : 3", 2},
                   {"x > 0 ? y > 0 ? 1 : 2 : 3", 2},
                   {"1 + (x >= 0.5 ? y + z : z) * 2", 11},
                   {"x > 0 || y > 0 && z < 0 ? 1 : 0", 1},
                   {"!(x == 0.5) || y != -2 || z <= 6 ? 1 : 0", 0},
                   {"max(x < 0 ? 9 : y, x > 0 ? 3 : 4)", 3}});
}

TEST(Expression, DividesWholeNumbersAsJavaDoes) {
    expect_values({{"7 / 2", 3},
                   {"-7 / 2", -3},
                   {"1 / 2 * z", 0},
                   {"z * 1 / 2", 3.5},
                   {"7. / 2", 3.5},
                   {"7 / 2d", 3.5},
                   {"7f / 2", 3.5},
                   {"7e0 / 2", 3.5},
                   {"(3 + 4) / (1 * 2)", 3},
                   {"param_b / 2", -1.5},
                   {"sign(y) / 2", 0},
                   {"floor(z) / 2", 3.5},
                   {"(int) z / 2", 3},
                   {"( double ) 7 / 2", 3.5},
                   {"(x > 0 ? 7 : 9) / 2", 3},
                   {"(x > 0 ? 7 : 9.0) / 2", 3.5},
                   {"max(7, 1) / 2", 3.5},
                   {"Math.max(7, 1) / 2", 3}});
}

TEST(Expression, HasJWildfiresFunctionsAndConstants) {
    expect_values(
        {{"sin (x) + Math.cos(y) * tan(z)", std::sin(0.5) + std::cos(-2.0) * std::tan(7.0)},
         {"asin(x) + 2 * acos(x) + 4 * atan(y)", std::asin(0.5) + 2 * std::acos(0.5) - 4 * std::atan(2.0)},
         {"sinh(x) + 2 * cosh(x) + tanh(y)", std::sinh(0.5) + 2 * std::cosh(0.5) - std::tanh(2.0)},
         {"exp(x) + log(z) * log10(z)", std::exp(0.5) + std::log(7.0) * std::log10(7.0)},
         {"atan2(y, x) + acosh(z)", std::atan2(-2.0, 0.5) + std::acosh(7.0)},
         {"pow(y, 3) + pow(y, 2) + pow(z, x)", std::sqrt(7.0) - 4},
         {"sqr(y) + sqrt(x) + fabs(y)", 6 + std::sqrt(0.5)},
         {"Math.cbrt(4 * y) + Math.hypot(3, 2 * y)", 3},
         {"round(x) + 2 * rint(x) + 4 * Math.ceil(x) + 8 * trunc(-x) + 16 * floor(-x)", -11},
         {"frac(y - x) + fmod(-z, 4) + min(x, y)", -5.5},
         {"pi + M_2PI - Math.PI + M_E;", 2 * std::numbers::pi + std::numbers::e},
         {" ", 0}});
    expect_values({{"erf(x)", std::erf(0.5)}, {"lgamma(x) + lgamma(z)", std::lgamma(0.5) + std::lgamma(7.0)}},
                  2e-7);
}

TEST(Expression, KeepsADoublesDigits) {
    EXPECT_EQ(value_of("param_a"), 0.1);
    EXPECT_EQ(value_of("z * 1.2345678901234567"), 7 * 1.2345678901234567);
}

TEST(Expression, TheSideThatIsNotChosenMayHaveNoValue) {
    EXPECT_EQ(value_of("y > 0 ? sqrt(y) : 4"), 4);
    EXPECT_TRUE(std::isnan(value_of("max(1, sqrt(y))")));
}

TEST(Expression, SeveralGiveAPoint) {
    const auto [x, y, z] =
        expression::evaluate<double>(code_of({"2", "y * (x + z)", "-x"}).data(), {0.5, -2, 7});
    EXPECT_THAT((std::array{x, y, z}), testing::ElementsAre(2, -15, -0.5));
}

TEST(Expression, AllButArithmeticIsRefusedWithItsCause) {
    for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"x + w", "the formula \"x + w\" cannot be used: the name w is unknown"},
             {"2 * Math.random()", "Math.random is not a function of arithmetic"},
             {"System.exit(0)", "System.exit is not a function of arithmetic"},
             {"0; } void f() { return", "no part of arithmetic"},
             {"\"text\"", "no part of arithmetic"},
             {"x ^ 2", "write pow(a, b)"},
             {"x = 3", "an assignment"},
             {"x, y", "not one value"},
             {"sin(x, y)", "sin takes one value"},
             {"pow(x)", "pow takes two values"},
             {"x > 0", "a condition where a number belongs"},
             {"x ? 1 : 2", "a number where a condition belongs"},
             {"1 / (3 / 4)", "divides a whole number by zero"},
             {"010", "octal"},
             {"1e999", "a number that cannot be read"},
             {"(x", "parenthesis"},
             {"x +", "end of expression"},
             {"x > 0 ? 1", "else"}})
        EXPECT_THAT(refusal_of(text), HasSubstr(cause)) << text;
}

TEST(Expression, HasLimitsOfLengthAndDepth) {
    EXPECT_EQ(value_of(repeated("x+", 2047) + "x"), 1024);
    EXPECT_THAT(refusal_of(repeated("x+", 2048) + "x"), HasSubstr("limit of 4096 characters"));
    const auto nested = [](int depth) {
        return repeated("x+(", depth - 1) + "-x" + repeated(")", depth - 1);
    };
    EXPECT_EQ(value_of(nested(expression::most_depth)), 15);
    EXPECT_THAT(refusal_of(nested(expression::most_depth + 1)), HasSubstr("deeper than the limit of 32"));
    EXPECT_EQ(value_of(repeated("(", 2000) + "x" + repeated(")", 2000)), 0.5);
}

}  // namespace
}  // namespace flambeau::test
