#include "genome/variations/shared/expression_writer.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "base/error.h"

namespace flambeau::variations::expression {
namespace {

Type result_type(Signature signature, Type left, Type right) {
    for (const Type type : {left, right}) {
        if (signature == Signature::logic && type != Type::truth)
            throw Error("it has a number where a condition belongs");
        if (signature != Signature::logic && type == Type::truth)
            throw Error("it has a condition where a number belongs");
    }
    if (signature == Signature::comparison || signature == Signature::logic) return Type::truth;
    const bool stays_whole =
        signature == Signature::arithmetic && left == Type::whole && right == Type::whole;
    return stays_whole || signature == Signature::whole ? Type::whole : Type::real;
}

// What a float cannot hold becomes infinite, where a cast is undefined.
float nearest_float(double value) {
    if (std::abs(value) > double{std::numeric_limits<float>::max()})
        return value < 0 ? -infinity() : infinity();
    return static_cast<float>(value);
}

}  // namespace

void Writer::push(const Entry& entry, Type type) {
    if (values_.size() == most_depth)
        throw Error(fmt::format("it is nested deeper than the limit of {}", most_depth));
    values_.push_back({type, entries_.size()});
    entries_.push_back(entry);
}

void Writer::push_number(double value, Type type) {
    push({Operation::push, Operand::number, value}, type);
}

void Writer::push_variable(Operand variable) {
    push({Operation::push, variable}, Type::real);
}

Writer::Value Writer::pop() {
    if (values_.empty()) throw Error("an operator lacks a value");
    const Value value = values_.back();
    values_.pop_back();
    return value;
}

bool Writer::is_number(const Value& value) const {
    return value.first_entry + 1 == entries_.size() && entries_.back().operand == Operand::number;
}

void Writer::append_unary(Operation operation, const Value& value) {
    if (is_number(value)) {
        entries_.back().number = operate(operation, entries_.back().number, 0.0);
    } else {
        entries_.push_back({operation, Operand::none});
    }
}

void Writer::append_binary(Operation operation, const Value& left, const Value& right) {
    if (right.first_entry + 1 != entries_.size()) {
        entries_.push_back({operation, Operand::stack});
        return;
    }
    // A plain right side becomes the operand, and never reaches the stack.
    const Entry operand = entries_.back();
    entries_.pop_back();
    if (operand.operand == Operand::number && is_number(left)) {
        entries_.back().number = operate(operation, entries_.back().number, operand.number);
    } else if (operation == Operation::pow && operand.operand == Operand::number && operand.number == 2) {
        append_unary(Operation::square, left);
    } else {
        entries_.push_back({operation, operand.operand, operand.number});
    }
}

void Writer::apply(Operation operation, Signature signature) {
    const Value right = pop();
    const Value left = arity_of(operation) == 2 ? pop() : right;
    const Type type = result_type(signature, left.type, right.type);
    const bool divides_wholes =
        type == Type::whole && (operation == Operation::divide || operation == Operation::remainder);
    if (divides_wholes && is_number(right) && entries_.back().number == 0)
        throw Error("it divides a whole number by zero");
    if (arity_of(operation) == 2) {
        append_binary(operation, left, right);
    } else {
        append_unary(operation, left);
    }
    if (divides_wholes) append_unary(Operation::trunc, left);
    values_.push_back({type, left.first_entry});
}

// Both sides are worked out, which is harmless since neither has an effect.
void Writer::select() {
    const Value otherwise = pop();
    const Value then = pop();
    const Value condition = pop();
    result_type(Signature::logic, condition.type, condition.type);
    const Type type = result_type(then.type == Type::truth ? Signature::logic : Signature::arithmetic,
                                  then.type, otherwise.type);
    entries_.push_back({Operation::select, Operand::stack});
    values_.push_back({type, condition.first_entry});
}

void Writer::expect_results(std::size_t count) const {
    if (values_.size() != count) throw Error("it is not one value");
    result_type(Signature::real, values_.back().type, Type::real);
    if (entries_.size() >= most_operations)
        throw Error(fmt::format("it is over the limit of {} operations", most_operations));
}

std::vector<float> Writer::code() const {
    std::vector<float> words;
    const auto append = [&](const Entry& entry) {
        words.push_back(static_cast<float>(static_cast<int>(entry.operation) << operand_bits |
                                           static_cast<int>(entry.operand)));
        double rest = entry.number;
        for (int part = 1; part < operation_size; ++part) {
            words.push_back(nearest_float(rest));
            rest = std::isfinite(words.back()) ? rest - double{words.back()} : 0;
        }
    };
    for (const Entry& entry : entries_) append(entry);
    append({Operation::stop, Operand::none});
    return words;
}

}  // namespace flambeau::variations::expression
