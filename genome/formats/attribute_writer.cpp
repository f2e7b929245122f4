#include "genome/formats/attribute_writer.h"

#include <set>

#include "base/error.h"
#include "genome/formats/xml_tree.h"

namespace flambeau::formats {

void write_extras(pugi::xml_node node, const Extras& extras) {
    std::set<std::string> taken;
    for (const pugi::xml_attribute attribute : node.attributes()) taken.insert(attribute.name());
    for (const auto& [name, value] : extras.attributes) {
        if (taken.insert(name).second) add_attribute(node, name, value);
    }
    for (const std::string& element : extras.elements) {
        pugi::xml_document parsed;
        if (!parse_xml(element.starts_with('<') ? element : fmt::format("\n{}\n", element), parsed,
                       pugi::parse_fragment))
            throw Error("an extra element is not XML: " + element);
        for (const pugi::xml_node child : parsed.children()) node.append_copy(child);
    }
}

}  // namespace flambeau::formats
