#pragma once

#include <string>
#include <vector>

namespace flambeau::formats {

/// The XML of a file, in which whole flames can be rearranged without being read. No other byte changes.
class PackText {
public:
    /// Makes a pack with no flames.
    PackText() = default;

    /// `name` is for messages. Throws if the text has no flames.
    PackText(std::string_view text, std::string_view name);

    std::size_t size() const { return flames_.size(); }

    /// Returns a flame's element.
    std::string& operator[](std::size_t index) { return flames_.at(index); }

    /// A text that has no root element gets one with its second flame.
    void insert(std::size_t index, std::string flame);

    /// Comments and notes beside the flame stay.
    std::string take(std::size_t index);

    std::string text() const;

    /// The gaps lie before, between and after the flames. New ones must be as many.
    const std::vector<std::string>& gaps() const { return gaps_; }
    void set_gaps(std::vector<std::string> gaps) { gaps_ = std::move(gaps); }

    bool has_flames_of(const PackText& other) const { return flames_ == other.flames_; }

private:
    std::vector<std::string> flames_;
    std::vector<std::string> gaps_{"<flames>\n</flames>\n"};
};

}  // namespace flambeau::formats
