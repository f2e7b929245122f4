// The part of flame_file.h that writes.
#include <algorithm>
#include <map>

#include "base/parse.h"
#include "genome/formats/attribute_writer.h"
#include "genome/formats/flame_file.h"
#include "genome/formats/flame_writer.h"
#include "genome/formats/resources.h"
#include "genome/formats/source_editor.h"
#include "genome/formats/text_file.h"
#include "genome/formats/xml_file.h"
#include "genome/formats/xml_tree.h"

namespace flambeau {
namespace {

std::string flame_text(const Genome& genome, bool writes_palette_out) {
    const std::optional<std::string> edited = formats::edited_source(genome, writes_palette_out);
    return edited ? *edited + '\n' : formats::fresh_xml(genome);
}

}  // namespace

std::string to_xml(const Genome& genome) {
    return flame_text(genome, false);
}

std::string to_standalone_xml(const Genome& genome) {
    return formats::with_stored_files(flame_text(genome, true), genome);
}

std::string to_xml(std::span<const Genome> genomes, const Extras& extras) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("flames");
    formats::write_extras(root, {extras.attributes, {}});
    // Joined files may each have given the root one attribute.
    std::map<std::string, std::string> first;
    for (const auto& [name, value] : extras.attributes) {
        if (first.emplace(name, value).first->second != value)
            formats::write_extras(root.append_child("pack"), {{{name, value}}, {}});
    }
    formats::write_extras(root, {{}, extras.elements});
    std::string text = formats::printed(root, pugi::format_default | pugi::format_no_empty_element_tags);
    text.resize(text.rfind("</"));
    if (!text.ends_with('\n')) text += '\n';
    for (const Genome& genome : genomes) text += to_xml(genome);
    return text + "</flames>\n";
}

std::string formats::edited_file(const XmlFile& xml, const std::map<std::size_t, Genome>& changes) {
    const std::size_t count = xml.size();
    const bool needs_root =
        changes.lower_bound(count) != changes.end() && xml.gap(count).find("</") == std::string_view::npos;
    // Apophysis takes a file without a byte-order mark for its system's code page.
    std::string text(xml.file().had_byte_order_mark ? byte_order_mark : "");
    text.append(xml.gap(0)).append(needs_root ? "<flames>\n" : "");
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0) text += xml.gap(i);
        const auto change = changes.find(i);
        text += change == changes.end() ? xml.source(i) : trimmed(to_xml(change->second));
    }
    for (auto added = changes.lower_bound(count); added != changes.end(); ++added)
        (text += '\n') += trimmed(to_xml(added->second));
    return text.append(needs_root ? "\n</flames>" : "").append(xml.gap(count));
}

}  // namespace flambeau
