#include "genome/variations/shared/expression_reader.h"

#include <fmt/format.h>
#include <muParserBase.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/error.h"
#include "base/parse.h"
#include "genome/variations/shared/expression_names.h"

namespace flambeau::variations::expression {
namespace {

struct Operator {
    mu::ECmdCode code;
    Operation operation;
    Signature signature;
};

constexpr Operator operators[] = {
    {mu::cmADD, Operation::add, Signature::arithmetic},
    {mu::cmSUB, Operation::subtract, Signature::arithmetic},
    {mu::cmMUL, Operation::multiply, Signature::arithmetic},
    {mu::cmDIV, Operation::divide, Signature::arithmetic},
    {mu::cmLT, Operation::less, Signature::comparison},
    {mu::cmLE, Operation::at_most, Signature::comparison},
    {mu::cmGT, Operation::greater, Signature::comparison},
    {mu::cmGE, Operation::at_least, Signature::comparison},
    {mu::cmEQ, Operation::equal, Signature::comparison},
    {mu::cmNEQ, Operation::unequal, Signature::comparison},
    {mu::cmLAND, Operation::min, Signature::logic},
    {mu::cmLOR, Operation::max, Signature::logic},
};

// The signs that stand for casts, which muparser would take for brackets.
constexpr std::pair<std::string_view, char> casts[] = {{"(int)", '~'}, {"(double)", '#'}, {"(float)", '#'}};

constexpr const char* name_characters = "0123456789._abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// muparser calls none of these. Their addresses tell its terms apart.
double call_term(void* /*function*/, const double* /*arguments*/, int /*count*/) {
    return 0;
}
double minus_term(double x) {
    return -x;
}
double plus_term(double x) {
    return x;
}
double not_term(double x) {
    return 1 - x;
}
double int_term(double x) {
    return trunc(x);
}
double double_term(double x) {
    return 2 * x;
}
double remainder_term(double x, double y) {
    return fmod(x, y);
}

struct Literal {
    double value;
    Type type;
    int length;
};

Literal literal_at(std::string_view text) {
    double value = 0;
    const char* const start = std::to_address(text.begin());
    const auto [stop, error] = std::from_chars(start, start + text.size(), value);
    if (error != std::errc()) throw Error("it has a number that cannot be read");
    const std::string_view digits(start, stop);
    const int length = static_cast<int>(digits.size());
    const char suffix = digits.size() < text.size() ? text[digits.size()] : ' ';
    if (std::string_view("dDfF").find(suffix) != std::string_view::npos)
        return {value, Type::real, length + 1};
    if (digits.find_first_of(".eE") != std::string_view::npos) return {value, Type::real, length};
    if (length > 1 && digits[0] == '0') throw Error(fmt::format("{} is an octal number", digits));
    return {value, Type::whole, length};
}

// A literal's value in muparser is its place in the text, since its type matters too.
int find_literal(const char* rest, int* place, double* value) {
    if ((*rest < '0' || *rest > '9') && *rest != '.') return 0;
    *value = *place;
    *place += literal_at(rest).length;
    return 1;
}

// Returns the text as muparser needs it, with no space before a bracket and a sign for each cast.
std::string plain_text(std::string_view text) {
    if (text.size() > most_length)
        throw Error(fmt::format("it is longer than the limit of {} characters", most_length));
    text = trimmed(text);
    if (text.ends_with(';')) text.remove_suffix(1);
    std::string plain;
    for (const char c : text) {
        const bool is_space = white_space.find(c) != std::string_view::npos;
        if (c == '^') throw Error("^ is no power in Java, so write pow(a, b)");
        if (!is_space && (c == 0 || (std::strchr(name_characters, c) == nullptr &&
                                     std::strchr("+-*/%<>=!&|?:(),", c) == nullptr)))
            throw Error("it has a character that is no part of arithmetic");
        if ((c == '(' || c == ')' || is_space) && plain.ends_with(' ')) plain.pop_back();
        if (is_space && plain.ends_with('(')) continue;
        plain += is_space ? ' ' : c;
        for (const auto& [cast, mark] : casts)
            if (plain.ends_with(cast)) plain.replace(plain.size() - cast.size(), cast.size(), 1, mark);
    }
    return plain.empty() ? "0" : plain;
}

// muparser puts the terms in postfix order, and evaluates nothing.
class Reader final : private mu::ParserBase {
public:
    explicit Reader(const Names& names) : variable_count_(names.variables.size()) {
        Init();
        EnableOptimizer(false);
        AddValIdent(find_literal);
        std::vector<Constant> all;
        all.reserve(variable_count_);
        for (const std::string_view name : names.variables) all.push_back({name, 0});
        all.insert(all.end(), names.constants.begin(), names.constants.end());
        all.insert(all.end(), std::begin(usual_constants), std::end(usual_constants));
        values_.reserve(all.size());
        for (const auto& [name, value] : all) DefineVar(std::string(name), &values_.emplace_back(value));
    }

    void write(const std::string& text, Writer& writer) {
        SetExpr(text);
        try {
            for (const auto& [name, value] : GetUsedVar())
                if (value == nullptr) throw flambeau::Error(fmt::format("the name {} is unknown", name));
        } catch (const mu::ParserError& error) {
            throw flambeau::Error(reason_for(error, text));
        }
        for (const mu::SToken& term : std::span(GetByteCode().GetBase(), GetByteCode().GetSize()))
            write_term(term, text, writer);
    }

private:
    void InitCharSets() override {
        DefineNameChars(name_characters);
        DefineOprtChars("%");
        DefineInfixOprtChars("+-!~#");
    }

    void InitFun() override {
        for (Function& function : functions_)
            for (const std::string_view name : split(function.names))
                DefineFunUserData(std::string(name), call_term, &function);
    }

    void InitConst() override {}

    void InitOprt() override {
        DefineOprt("%", remainder_term, mu::prMUL_DIV);
        DefineInfixOprt("-", minus_term, mu::prPOW);
        DefineInfixOprt("+", plus_term, mu::prPOW);
        DefineInfixOprt("!", not_term, mu::prPOW);
        DefineInfixOprt("~", int_term, mu::prPOW);
        DefineInfixOprt("#", double_term, mu::prPOW);
    }

    // An unknown function passes for a variable, so muparser blames its bracket.
    static std::string reason_for(const mu::ParserError& error, std::string_view text) {
        if (error.GetCode() == mu::ecUNEXPECTED_PARENS && error.GetToken() == "(") {
            const std::string_view before = text.substr(0, text.rfind('(', error.GetPos()));
            const std::string_view name = before.substr(before.find_last_not_of(name_characters) + 1);
            if (!name.empty()) return fmt::format("{} is not a function of arithmetic", name);
        }
        return lower_case(error.GetMsg().substr(0, 1)) + error.GetMsg().substr(1);
    }

    static void write_call(const mu::SToken& term, Writer& writer) {
        const auto is = [&](auto* callback) {
            return term.Fun.cb._pRawFun == reinterpret_cast<mu::erased_fun_type>(callback);
        };
        if (const auto* const function = static_cast<const Function*>(term.Fun.cb._pUserData)) {
            const int arity = arity_of(function->operation);
            if (std::abs(term.Fun.argc) != arity) {
                throw flambeau::Error(fmt::format("{} takes {}", split(function->names)[0],
                                                  arity == 1 ? "one value" : "two values"));
            }
            writer.apply(function->operation, function->signature);
        }
        if (is(remainder_term)) writer.apply(Operation::remainder, Signature::arithmetic);
        if (is(minus_term)) writer.apply(Operation::negate, Signature::arithmetic);
        if (is(not_term)) writer.apply(Operation::invert, Signature::logic);
        if (is(int_term)) writer.apply(Operation::trunc, Signature::whole);
        if (is(double_term)) {
            writer.push_number(1, Type::real);
            writer.apply(Operation::multiply, Signature::real);
        }
    }

    void write_name(const double* value, Writer& writer) const {
        const auto index = static_cast<std::size_t>(value - values_.data());
        if (index < variable_count_) {
            writer.push_variable(static_cast<Operand>(index));
        } else {
            writer.push_number(*value, Type::real);
        }
    }

    static void write_operator(mu::ECmdCode code, Writer& writer) {
        const Operator* const found = std::ranges::find(operators, code, &Operator::code);
        if (found == std::end(operators)) throw flambeau::Error("it has an assignment");
        writer.apply(found->operation, found->signature);
    }

    void write_term(const mu::SToken& term, std::string_view text, Writer& writer) const {
        switch (term.Cmd) {
            case mu::cmVAL: {
                const Literal literal = literal_at(text.substr(static_cast<std::size_t>(term.Val.data2)));
                writer.push_number(literal.value, literal.type);
                break;
            }
            case mu::cmVAR: write_name(term.Val.ptr, writer); break;
            case mu::cmFUNC: write_call(term, writer); break;
            case mu::cmENDIF: writer.select(); break;
            case mu::cmIF:
            case mu::cmELSE:
            case mu::cmEND: break;
            default: write_operator(term.Cmd, writer);
        }
    }

    std::array<Function, std::size(functions)> functions_ = std::to_array(functions);
    std::size_t variable_count_;
    std::vector<double> values_;  // The variables come first.
};

std::string quoted_start(std::string_view text) {
    constexpr std::size_t most_shown = 60;
    std::string shown(text.substr(0, most_shown));
    std::ranges::replace_if(shown, [](char c) { return c < ' ' || c > '~'; }, ' ');
    return fmt::format("\"{}{}\"", shown, text.size() > most_shown ? "..." : "");
}

}  // namespace

std::vector<Constant> lettered_parameters(std::span<const double> values) {
    constexpr std::array<std::string_view, 8> names{"param_a", "param_b", "param_c", "param_d",
                                                    "param_e", "param_f", "param_g", "param_h"};
    std::vector<Constant> constants;
    constants.reserve(values.size());
    for (const double value : values) constants.push_back({names.at(constants.size()), value});
    return constants;
}

std::vector<float> read(std::initializer_list<std::string_view> texts, const Names& names) {
    Reader reader(names);
    Writer writer;
    std::size_t count = 0;
    for (const std::string_view text : texts) {
        try {
            reader.write(plain_text(text), writer);
            writer.expect_results(++count);
        } catch (const Error& error) {
            throw Error(fmt::format("the formula {} cannot be used: {}", quoted_start(text), error.what()));
        }
    }
    return writer.code();
}

void refuse_bare_preset(double preset, std::string_view text, std::string_view default_text) {
    if (preset < 0 || text != default_text) return;
    throw Error(
        fmt::format("it names JWildfire's preset {} without its formula, and the presets are not built in. "
                    "Save the flame again in JWildfire, which writes the formula out",
                    preset));
}

}  // namespace flambeau::variations::expression
