// Evaluates an expression, which is a formula that a flame carries as text. expression_reader.h turns the
// text into a list of operations on a stack, without jumps.
#pragma once

#include "genome/variations/basic/axis_curves.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations::expression {

inline constexpr int most_operations = 4096;

/// The most values that wait on the stack at once.
inline constexpr int most_depth = 32;

enum class Operation : u8 {
    // These take the top of the stack.
    negate,
    invert,
    abs,
    sign,
    square,
    sqrt,
    cbrt,
    floor,
    ceil,
    trunc,
    round,
    rint,
    frac,
    exp,
    log,
    log10,
    sin,
    cos,
    tan,
    asin,
    acos,
    atan,
    sinh,
    cosh,
    tanh,
    acosh,
    erf,
    lgamma,
    // These take an operand too.
    add,
    subtract,
    multiply,
    divide,
    remainder,
    pow,
    atan2,
    hypot,
    min,
    max,
    less,
    at_most,
    greater,
    at_least,
    equal,
    unequal,
    // These change the stack in ways of their own.
    push,
    select,
    stop,
};

/// Where an operation's operand is. If it is on the stack, the value under it is the left side.
enum class Operand : u8 { first, second, third, number, stack, none };

inline constexpr int operand_bits = 3;

/// An operation is its code, and then a number as the sum of three floats, which keeps a double's digits.
inline constexpr int operation_size = 4;

/// Stirling's series, taken six further on, where it is exact enough.
template <class Real>
FLAMBEAU_INLINE Real log_gamma(Real x) {
    const Real far = x + 6;
    const Real small = 1 / square(far);
    const Real series = (Real(1.0 / 12) - small * (Real(1.0 / 360) - small * Real(1.0 / 1260))) / far;
    return (far - Real(0.5)) * log(far) - far + Real(0.91893853320467274) + series -
           log(x * (x + 1) * (x + 2) * (x + 3) * (x + 4) * (x + 5));
}

/// Truth is 1 or 0. An operation on one value ignores `b`.
template <class Real>
FLAMBEAU_INLINE Real operate(Operation operation, Real a, Real b) {
    switch (operation) {
        case Operation::negate: return -a;
        case Operation::invert: return Real(a == 0);
        case Operation::abs: return abs(a);
        case Operation::sign: return Real(a > 0) - Real(a < 0);
        case Operation::square: return a * a;
        case Operation::sqrt: return sqrt(a);
        case Operation::cbrt: return signed_pow(a, Real(1.0 / 3));
        case Operation::floor: return floor(a);
        case Operation::ceil: return ceil(a);
        case Operation::trunc: return trunc(a);
        case Operation::round: return nearest(a);
        case Operation::rint: return rint(a);
        case Operation::frac: return a - trunc(a);
        case Operation::exp: return exp(a);
        case Operation::log: return log(a);
        case Operation::log10: return log(a) * Real(0.43429448190325182);
        case Operation::sin: return sin(a);
        case Operation::cos: return cos(a);
        case Operation::tan: return tan(a);
        case Operation::asin: return asin(a);
        case Operation::acos: return acos(a);
        case Operation::atan: return atan(a);
        case Operation::sinh: return sinhcosh(a).sinh;
        case Operation::cosh: return sinhcosh(a).cosh;
        case Operation::tanh: return tanh(a);
        case Operation::acosh: return acosh(a);
        case Operation::erf: return Erf::of(a);
        case Operation::lgamma: return log_gamma(a);
        case Operation::add: return a + b;
        case Operation::subtract: return a - b;
        case Operation::multiply: return a * b;
        case Operation::divide: return a / b;
        case Operation::remainder: return fmod(a, b);
        case Operation::pow: return any_pow(a, b);
        case Operation::atan2: return atan2(a, b);
        case Operation::hypot: return sqrt(a * a + b * b);
        // Java's keep a NaN on either side.
        case Operation::min: return abs(b) >= 0 ? min(a, b) : b;
        case Operation::max: return abs(b) >= 0 ? max(a, b) : b;
        case Operation::less: return Real(a < b);
        case Operation::at_most: return Real(a <= b);
        case Operation::greater: return Real(a > b);
        case Operation::at_least: return Real(a >= b);
        case Operation::equal: return Real(a == b);
        case Operation::unequal: return Real(a != b);
        default: return b;
    }
}

/// Returns the values of the last three expressions in the code, of which the last is z. The reader has
/// checked the stack's depth. It is not forced inline, so that the variations that use it share one copy.
template <class Real>
FLAMBEAU_HD Vec3<Real> evaluate(const float* code, Vec3<Real> variables) {
    Real stack[most_depth + 2];
    stack[0] = stack[1] = 0;
    int depth = 2;
    Real top = 0;
    for (int i = 0; i < most_operations; ++i, code += operation_size) {
        const auto word = static_cast<int>(code[0]);
        const auto operation = static_cast<Operation>(word >> operand_bits);
        const auto place = static_cast<Operand>(word & ((1 << operand_bits) - 1));
        auto operand = Real(code[1]);
        if constexpr (sizeof(Real) > sizeof(float)) operand += Real(code[2]) + Real(code[3]);
        operand = place == Operand::first ? variables.x : operand;
        operand = place == Operand::second ? variables.y : operand;
        operand = place == Operand::third ? variables.z : operand;
        if (place == Operand::stack) {
            operand = top;
            top = stack[--depth];
        }
        if (operation < Operation::push) {
            top = operate(operation, top, operand);
        } else if (operation == Operation::push) {
            stack[depth++] = top;
            top = operand;
        } else if (operation == Operation::select) {
            top = stack[--depth] != 0 ? top : operand;
        } else {
            break;
        }
    }
    return {stack[depth - 2], stack[depth - 1], top};
}

}  // namespace flambeau::variations::expression
