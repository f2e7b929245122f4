// The diamond beside a number, which gives its parameter a key at the playhead.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/viewer/gl.h"

namespace flambeau::viewer {

/// What the buttons show in this frame, and what they were asked.
struct KeyButtons {
    std::map<std::string, bool> has_key;  ///< It lists the paths that have curves.
    std::vector<std::string> pressed;     ///< The whole paths of a button that was clicked.
    std::string prefix;
};

KeyButtons& key_buttons();

/// For as long as it lives, the buttons' paths count from that layer or xform.
class KeyOwner {
public:
    explicit KeyOwner(std::string prefix) : last_(std::exchange(key_buttons().prefix, std::move(prefix))) {}
    KeyOwner(const KeyOwner&) = delete;
    KeyOwner& operator=(const KeyOwner&) = delete;
    ~KeyOwner() { key_buttons().prefix = std::move(last_); }

private:
    std::string last_;
};

/// Draws one button for all the paths at the start of the next control's place, and leaves it the rest.
void key_button(const std::vector<std::string>& paths);

void draw_diamond(ImVec2 middle, float radius, ImU32 color, bool is_filled);

}  // namespace flambeau::viewer
