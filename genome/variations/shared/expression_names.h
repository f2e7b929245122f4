// The functions and constants that any expression may use.
#pragma once

#include <numbers>

#include "genome/variations/shared/expression_reader.h"
#include "genome/variations/shared/expression_writer.h"

namespace flambeau::variations::expression {

struct Function {
    const char* names;  ///< They have spaces between.
    Operation operation;
    Signature signature = Signature::real;
};

// The plain names are those of JWildfire's MathLib.
inline constexpr Function functions[] = {
    {"fabs", Operation::abs},
    {"iabs abs Math.abs", Operation::abs, Signature::arithmetic},
    {"sign", Operation::sign, Signature::whole},
    {"Math.signum", Operation::sign},
    {"sqr", Operation::square},
    {"sqrt Math.sqrt", Operation::sqrt},
    {"Math.cbrt", Operation::cbrt},
    {"floor Math.floor", Operation::floor},
    {"Math.ceil", Operation::ceil},
    {"trunc", Operation::trunc},
    {"round", Operation::round},
    {"Math.round", Operation::round, Signature::whole},
    {"rint Math.rint", Operation::rint},
    {"frac", Operation::frac},
    {"exp Math.exp", Operation::exp},
    {"log Math.log", Operation::log},
    {"log10 Math.log10", Operation::log10},
    {"sin Math.sin", Operation::sin},
    {"cos Math.cos", Operation::cos},
    {"tan Math.tan", Operation::tan},
    {"asin Math.asin", Operation::asin},
    {"acos Math.acos", Operation::acos},
    {"atan Math.atan", Operation::atan},
    {"sinh Math.sinh", Operation::sinh},
    {"cosh Math.cosh", Operation::cosh},
    {"tanh Math.tanh", Operation::tanh},
    {"acosh", Operation::acosh},
    {"erf", Operation::erf},
    {"lgamma", Operation::lgamma},
    {"fmod", Operation::remainder},
    {"pow Math.pow", Operation::pow},
    {"atan2 Math.atan2", Operation::atan2},
    {"Math.hypot", Operation::hypot},
    {"min", Operation::min},
    {"max", Operation::max},
    {"iMin Math.min", Operation::min, Signature::arithmetic},
    {"iMax Math.max", Operation::max, Signature::arithmetic},
};

inline constexpr Constant usual_constants[] = {
    {"pi", pi<double>},
    {"M_PI", pi<double>},
    {"Math.PI", pi<double>},
    {"M_PI_2", pi<double> / 2},
    {"M_PI_4", pi<double> / 4},
    {"M_1_PI", 1 / pi<double>},
    {"M_2_PI", 2 / pi<double>},
    {"M_2PI", two_pi<double>},
    {"M_1_2PI", 1 / two_pi<double>},
    {"M_SQRT2", std::numbers::sqrt2},
    {"M_E", std::numbers::e},
    {"Math.E", std::numbers::e},
    {"M_LOG2E", std::numbers::log2e},
    {"EPSILON", 1e-8},
    {"SMALL_EPSILON", 1e-300},
};

}  // namespace flambeau::variations::expression
