#include "app/cli/flame_output.h"

#include <unistd.h>

#include <cstdio>

#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "base/error.h"
#include "base/files.h"
#include "render/jobs/open.h"

namespace flambeau::cli {
namespace {

bool is_standard_output(const std::string& out) {
    return out.empty() || out == "-";
}

}  // namespace

void add_flame_output(const Command& command, std::string& out) {
    command.option("-o,--output", "OUT", "A .flame, .flam3 or .xml file (default: standard output)",
                   [&out](const std::string& given) { out = given; });
}

void check_flame_destination(const std::string& out, jobs::InputFiles& inputs) {
    if (is_standard_output(out)) return;
    jobs::check_flame_path(out);
    inputs.check(out);
    inputs.add(out, "the output");
    const DeferredSignals deferred;
    check_writable(out);
}

std::string pack_xml(std::vector<Genome> genomes, const std::vector<FlameFile>& files) {
    if (files.size() == 1 && files[0].size() == genomes.size() && files[0].is_document()) {
        std::map<std::size_t, Genome> all;
        for (Genome& genome : genomes) all.emplace(all.size(), std::move(genome));
        return files[0].edited(all);
    }
    Extras around;
    for (const FlameFile& file : files) {
        const Extras more = file.extras();
        around.attributes.insert(around.attributes.end(), more.attributes.begin(), more.attributes.end());
        around.elements.insert(around.elements.end(), more.elements.begin(), more.elements.end());
    }
    return to_xml(genomes, around);
}

void write_flames(const std::string& out, const std::string& xml) {
    if (is_standard_output(out)) {
        const std::string text = isatty(STDOUT_FILENO) != 0 ? printable_lines(xml) : xml;
        if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
            throw Error("cannot write to standard output");
        return;
    }
    const DeferredSignals deferred;
    write_file(out, xml);
}

}  // namespace flambeau::cli
