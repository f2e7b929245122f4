// Saving keeps the text of all that was not edited.
#include <libxml/parser.h>

#include <regex>

#include "genome/breeding/breed.h"
#include "genome/formats/flame_writer.h"
#include "tests/app/shell.h"

namespace flambeau::test {
namespace {

using testing::Not;

const std::string layered =
    R"x(<jwf-flame name="g"  version="JWildfire V9" scale="50.0" cam_zoom="2.0" quality="10.0">
  <layer weight="1.0" visible="1">
    <xform weight="1.0" symmetry="0.0" julian="0.5" julian_power="2" julian#1#="0.50" julian#1#_power="5"/>
    <!-- Its twin -->
    <xform weight="2.0" symmetry="0.0" linear="1.0" corners_log mode (0/1)="0" coefs="0.5 0 0 0.5 0.5 0" />
    <palette count="2" format="RGB">FF0000 0000FF</palette>
  </layer>
  <layer weight="1.0"><xform weight="1" spherical="1" spherical#1#="2"/></layer>
  Copyright the artist
</jwf-flame>
)x";

const std::string solo =
    R"(<flame version="Apophysis 7x" angle="0.5" rotate="-28.6" oversample="1" soloxform="1">
   <xform weight="1" color="0" opacity="0.4" linear="1" coefs="0.5 0 0 0.5 0 0"/>
   <xform weight="1" color="1" opacity="0.7" linear="1" Mobius="0.1" Mobius_Re_A="1" coefs="0.5 0 0 0.5 0.5 0"/>
   <color index="0" rgb="255 80 0"/>
</flame>
)";

const std::string old_spellings = R"(<flame palette="15" hue="0.25" oversample="2" author="A – B">
 <xform weight="1" symmetry="0.5" var1="2" chaos="1 2 1 1 1 1 1"/>
 <xform weight="1" color="0 1" oscilloscope="1" oscope_frequency="2" plotmode="off"/>
 <symmetry kind="3"/>
 <Meta é="1"><![CDATA[a < b]]></Meta>
</flame>
)";

std::string with(std::string text, const std::string& old_part, const std::string& new_part) {
    return text.replace(text.find(old_part), old_part.size(), new_part);
}

std::string saved_after(const std::string& source, const std::function<void(Genome&)>& edit) {
    Genome genome = genome_of(source);
    edit(genome);
    std::string xml = to_xml(genome);
    EXPECT_EQ(genome_of(xml), genome_of(formats::fresh_xml(genome))) << xml;
    return xml;
}

bool is_well_formed(const std::string& xml) {
    xmlDoc* const document =
        xmlReadMemory(xml.data(), static_cast<int>(xml.size()), nullptr, nullptr, XML_PARSE_NOERROR);
    xmlFreeDoc(document);
    return document != nullptr;
}

TEST(Source, WhatWasNotEditedIsWrittenAsItWas) {
    for (const std::string& source : {layered, solo, old_spellings})
        EXPECT_EQ(to_xml(genome_of(source)), source);
}

TEST(Source, AnEditChangesOnlyItsOwnAttributes) {
    EXPECT_EQ(saved_after(layered, [](Genome& g) { g.xforms[0].variations[1].parameters[0] = 7; }),
              with(layered, R"(#_power="5")", R"(#_power="7")"));
    EXPECT_EQ(saved_after(layered, [](Genome& g) { g.camera.scale *= 3; }), with(layered, "50.0", "150"));
    EXPECT_EQ(saved_after(solo, [](Genome& g) { g.name = "a \"<&"; }),
              with(solo, R"(soloxform="1")", R"(soloxform="1" name="a &quot;&lt;&amp;")"));
    EXPECT_EQ(saved_after(solo, [](Genome& g) { g.camera.rotate = 10; }),
              with(solo, R"(angle="0.5" rotate="-28.6")", R"(rotate="10")"));
    EXPECT_EQ(saved_after(old_spellings, [](Genome& g) { g.xforms[0].weight = 3; }),
              with(old_spellings, R"(weight="1")", R"(weight="3")"));
}

TEST(Source, XformsComeAndGoWithinTheirLayer) {
    const std::string erased = saved_after(layered, [](Genome& g) { g.erase_xform(0); });
    EXPECT_THAT(erased,
                AllOf(Not(HasSubstr("julian")), HasSubstr(R"x(linear="1.0" corners_log mode (0/1)="0")x"),
                      HasSubstr("spherical#1#"), HasSubstr("Its twin")));
    const std::string added = saved_after(layered, [](Genome& g) {
        g.xforms[1].variations.emplace_back("linear3D");
        g.xforms.push_back(g.xforms[0]);
        g.final_xforms.push_back(g.xforms[0]);
        g.palette.assign(256, {1, 2, 3});
    });
    EXPECT_THAT(added, testing::ContainsRegex(
                           "<layer .*julian#1#.*julian#1#.*<finalxform .*010203.*</layer>.*<layer "));
}

TEST(Source, SoloStaysWhileItsXformAloneIsShown) {
    EXPECT_THAT(
        saved_after(solo, [](Genome& g) { g.insert_xform(0, g.xforms[0]); }),
        AllOf(HasSubstr(R"(soloxform="2")"), HasSubstr(R"(opacity="0.4")"), HasSubstr(R"(opacity="0.7")")));
    EXPECT_THAT(saved_after(solo, [](Genome& g) { g.xforms[0].opacity = 0.5; }), Not(HasSubstr("soloxform")));
}

TEST(Source, ANumberedPaletteIsWrittenOutOnlyWhereItMustStandAlone) {
    const std::string alone = to_standalone_xml(genome_of(old_spellings));
    EXPECT_THAT(alone, AllOf(Not(HasSubstr("palette=")), Not(HasSubstr("hue")), HasSubstr("<symmetry")));
    EXPECT_EQ(genome_of(alone), genome_of(old_spellings));
}

TEST(Source, AnyMutantReadsBackAndKeepsTheRest) {
    for (const auto& [source, kept] : {std::pair{layered, R"(<jwf-flame name="g"  version)"},
                                       {solo, "<flame version"},
                                       {old_spellings, "author=\"A – B\">"}}) {
        for (u64 seed = 0; seed < 60; ++seed)
            EXPECT_THAT(saved_after(source, [&](Genome& g) { g = mutated(g, Mutation::any, {}, seed); }),
                        HasSubstr(kept));
    }
}

TEST(Source, WithoutItJwildfiresLayersAndNamesAreStillItsOwn) {
    Genome genome = genome_of(layered);
    genome.xforms[1].variations.emplace_back("linear");
    const std::string xml = formats::fresh_xml(genome);
    EXPECT_THAT(
        xml,
        AllOf(testing::ContainsRegex("^<jwf-flame .*<layer .*julian#1#=.*</layer>.*<layer .*spherical#1#="),
              HasSubstr("linear#1#="), HasSubstr("Copyright the artist"), Not(HasSubstr("flambeau_layer"))));
    EXPECT_EQ(genome_of(xml).extras.elements, genome.extras.elements);
}

TEST_F(Cli, ConvertKeepsAWholeDocumentByteForByte) {
    const std::string pack =
        std::regex_replace("\ufeff<?xml version='1.0'?>\n<Flames name=\"mine\">\nNotes\n" + layered +
                               "<!-- between -->" + solo + "</Flames>\n",
                           std::regex("\n"), "\r\n");
    write_file(folder / "b.flame", pack);
    EXPECT_EQ(output_of("flambeau convert b.flame"), pack);
}

TEST_F(Cli, ConvertKeepsTheTextAroundFlamesInOneDocument) {
    write_file(folder / "b.flame", "Do not share\n" + solo + "I <3 R&D" + solo);
    write_file(folder / "c.flame", "Mine <flames name=\"c\">" + solo + "Free</flames>");
    write_file(folder / "d.flame", "<flames name=\"d\"><licence/>" + solo + "</flames>");
    for (const std::string more : {"", " --index 0"}) {
        const std::string xml = output_of("flambeau convert b.flame c.flame d.flame" + more);
        EXPECT_TRUE(is_well_formed(xml)) << xml;
        for (const char* const kept :
             {"Do not share", "I &lt;3 R&amp;D", "Mine", "Free", R"(name="c")", R"(name="d")", "<licence"})
            EXPECT_THAT(xml, HasSubstr(kept));
    }
}

TEST(Source, WhatNeededMendingIsWrittenMended) {
    EXPECT_EQ(to_xml(genome_of("<Flame NAME=\u201cR&D <3\u201d gamma=2,5>\n<XForm "
                               "Weight='1'\u00a0julia3D=\"\u22121\"/></xform></FLAME>")),
              "<flame name=\"R&amp;D &lt;3\" gamma=\"2.5\">\n<xform weight=\"1\" julia3D=\"-1\"/></flame>\n");
}

TEST_F(Cli, ANameSurvivesItsEncoding) {
    const auto converted = [&](const std::string& head, const std::string& attributes) {
        write_file(folder / "b.flame", head + flame_xml(attributes));
        return output_of(
            "flambeau convert b.flame --quality 2; flambeau render b.flame; flambeau convert b.png");
    };
    const auto twice = [](const std::string& part) { return testing::ContainsRegex(part + ".*" + part); };
    const std::string declared =
        converted(R"(<?xml version="1.0" encoding="windows-1251"?>)", "name=\"\xcf\xeb\xe0\xec\xff\"");
    EXPECT_THAT(declared, AllOf(twice("Пламя"), Not(HasSubstr("windows-1251"))));
    const std::string kept = "name=\"Пламя\" nick=\"caf\xe9\"";
    for (const char* const head :
         {"", R"(<?xml version="1.0" encoding="utf-16"?>)", R"(<?xml version="1.0" encoding="x"?>)"}) {
        const std::string text = converted(head, kept);
        EXPECT_NE(text.find(kept), text.rfind(kept)) << head;
    }
    converted("", "name=\"caf\xe9 \x80\"");
    EXPECT_THAT(output_of("flambeau info b.flame"), HasSubstr("café €"));
}

}  // namespace
}  // namespace flambeau::test
