// Writes the code of an expression from its terms in postfix order, by Java's rules of types.
#pragma once

#include <vector>

#include "genome/variations/shared/expression.h"

namespace flambeau::variations::expression {

enum class Type : u8 { real, whole, truth };

/// The types that an operation takes and gives.
enum class Signature : u8 {
    real,        ///< It takes numbers, and gives a real.
    whole,       ///< It takes numbers, and gives a whole one.
    arithmetic,  ///< It takes numbers, and gives a whole one if all are whole.
    comparison,  ///< It takes numbers, and gives a truth.
    logic,       ///< It takes truths, and gives one.
};

/// Works out at once whatever depends on no variable. Its functions throw if the terms do not fit together.
class Writer {
public:
    void push_number(double value, Type type);
    void push_variable(Operand variable);
    void apply(Operation operation, Signature signature);

    /// Applies `?:` to the last three values.
    void select();

    /// Checks that the terms so far make this many numbers.
    void expect_results(std::size_t count) const;

    std::vector<float> code() const;

private:
    struct Entry {
        Operation operation;
        Operand operand;
        double number = 0;
    };

    struct Value {
        Type type;
        std::size_t first_entry;
    };

    void push(const Entry& entry, Type type);
    Value pop();
    void append_unary(Operation operation, const Value& value);
    void append_binary(Operation operation, const Value& left, const Value& right);

    /// Tells whether the value, whose entries must be the last, is a plain number.
    bool is_number(const Value& value) const;

    std::vector<Entry> entries_;
    std::vector<Value> values_;
};

inline int arity_of(Operation operation) {
    return operation < Operation::add ? 1 : 2;
}

}  // namespace flambeau::variations::expression
