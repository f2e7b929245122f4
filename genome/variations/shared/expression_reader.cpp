#include "genome/variations/shared/expression_reader.h"

#include <fmt/format.h>
#include <muParserBase.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <numbers>

#include "base/error.h"
#include "base/parse.h"
#include "genome/variations/shared/expression_writer.h"

namespace flambeau::variations::expression {
namespace {

struct Function {
    const char* names;  ///< They have spaces between.
    Operation operation;
    Signature signature = Signature::real;
};

// The plain names are those of JWildfire's MathLib.
constexpr Function functions[] = {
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

constexpr Constant usual_constants[] = {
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
        if (index < variable_count_) return writer.push_variable(static_cast<Operand>(index));
        writer.push_number(*value, Type::real);
    }

    void write_term(const mu::SToken& term, std::string_view text, Writer& writer) const {
        switch (term.Cmd) {
            case mu::cmVAL: {
                const Literal literal = literal_at(text.substr(static_cast<std::size_t>(term.Val.data2)));
                return writer.push_number(literal.value, literal.type);
            }
            case mu::cmVAR: return write_name(term.Val.ptr, writer);
            case mu::cmFUNC: return write_call(term, writer);
            case mu::cmADD: return writer.apply(Operation::add, Signature::arithmetic);
            case mu::cmSUB: return writer.apply(Operation::subtract, Signature::arithmetic);
            case mu::cmMUL: return writer.apply(Operation::multiply, Signature::arithmetic);
            case mu::cmDIV: return writer.apply(Operation::divide, Signature::arithmetic);
            case mu::cmLT: return writer.apply(Operation::less, Signature::comparison);
            case mu::cmLE: return writer.apply(Operation::at_most, Signature::comparison);
            case mu::cmGT: return writer.apply(Operation::greater, Signature::comparison);
            case mu::cmGE: return writer.apply(Operation::at_least, Signature::comparison);
            case mu::cmEQ: return writer.apply(Operation::equal, Signature::comparison);
            case mu::cmNEQ: return writer.apply(Operation::unequal, Signature::comparison);
            case mu::cmLAND: return writer.apply(Operation::min, Signature::logic);
            case mu::cmLOR: return writer.apply(Operation::max, Signature::logic);
            case mu::cmENDIF: return writer.select();
            case mu::cmIF:
            case mu::cmELSE:
            case mu::cmEND: return;
            default: throw flambeau::Error("it has an assignment");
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
