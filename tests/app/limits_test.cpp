// Input at and beyond the documented limits. Each case once took gigabytes or hours, or would without its
// limit.
#include <zlib.h>

#include "tests/app/shell.h"

namespace flambeau::test {
namespace {

std::string numbered(std::size_t count, std::string_view format) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) text += fmt::format(fmt::runtime(format), i);
    return text;
}

std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
              bytes.size(), 1);
    return packed.substr(0, size);
}

std::string png_head(char side_in_256s) {
    const std::string side{0, 0, side_in_256s, 1};
    return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", side + side + std::string{8, 2, 0, 0, 0});
}

class Limits : public Cli {
protected:
    // The sanitizers reserve terabytes of addresses, and are slow.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    void SetUp() override { GTEST_SKIP() << "memory cannot be capped under a sanitizer"; }
#endif

    // The cap on processor time is many times what is needed, and turns a hang into a failure.
    void expect(const std::string& arguments, int status, const std::string& message = "") const {
        expect_failure("ulimit -v 1048576; ulimit -t 20; flambeau " + arguments + " >/dev/null", status,
                       message);
    }

    void expect_refusal(const std::string& name, const std::string& bytes, const std::string& message,
                        const std::string& command = "render") const {
        write_file(folder / name, bytes);
        expect(command + " " + name, 1, message);
    }

    void expect_flame_refused(const std::string& body, const std::string& message) const {
        expect_refusal("b.flame", flame_xml("", gasket_xforms + body), message);
    }
};

TEST_F(Limits, OfAFlameFile) {
    output_of("truncate --size=257M big.flame");
    expect("render big.flame", 1, "limit of 256 MB");
    expect("render - </dev/zero", 1, "limit of 256 MB");
    expect_refusal("b.flame",
                   R"(<?xml version="1.0" encoding="windows-1252"?>)" + std::string(90U << 20, '\x80'),
                   "b.flame: as UTF-8, the file is over the limit");
    expect_refusal("b.flame", numbered(1'000'001, "<flame/>") + std::string(1U << 20, ' '),
                   "limit of 1000000 flames");
    expect_flame_refused(numbered(300, "<a>"), "limit of 256 deep");
    expect_flame_refused(numbered(500'000, "<a/>"), "500000 elements");
    expect_flame_refused("<!--" + std::string(32U << 20, ' ') + "-->", "limit of 32 MB");
    expect_flame_refused(numbered(120'000, "<a><b></a></z>"), "malformed XML");
    expect_refusal("b.flame", numbered(500'001, "<a/>") + flame_xml(""), "around the flames", "convert");
}

TEST_F(Limits, OfAGenome) {
    expect_flame_refused(R"(<symmetry kind="2000000000"/>)", "limit of 2048");
    expect_flame_refused("<xform " + numbered(1025, R"(linear_{}_="1" )") + "/>", "1024 in an xform");
    expect_flame_refused(numbered(50, "<xform " + numbered(1024, R"(synth_{}_="1" )") + "/>"),
                         "50000 in a flame");
    expect_flame_refused(R"(<xform chaos=")" + numbered(2049, "1 ") + R"("/>)", "2048");
    expect_flame_refused(R"(<palette count="999999999">FFFFFF</palette>)", "limited to 2048");
    expect_flame_refused(R"(<xform opacity="4"/>)", "limit of 3");
    for (const char* const attribute :
         {R"(size="65537 1")", R"(supersample="17")", R"(filter="33")", R"(zoom="65")",
          R"(estimator_radius="257")", R"(passes="10001")", R"(quality="1e16")", R"(bilateral_radius="17")",
          R"(temporal_filter_width="1e30")"})
        expect_refusal("b.flame", flame_xml(attribute), "over the limit");
    expect_refusal("b.flame", flame_xml(R"(size="65536 65536" supersample="16")"), "not enough memory");
}

TEST_F(Limits, WhatIsWithinThemIsQuick) {
    write_file(folder / "b.flame",
               R"(<flame version="Apophysis"><xform weight="5e-324" opacity="0.5" blur="1"/></flame>)");
    expect("render b.flame", 0);
    write_file(folder / "b.flame", flame_xml(numbered(200'000, R"(a{}="" )")));
    expect("convert b.flame", 0);
    write_file(folder / "b.flame",
               flame_xml("", R"(<xform weight="1" )" + numbered(1024, R"(linear_{}_="0.001" )") + "/><!--" +
                                 std::string(1U << 20, ' ') + "-->"));
    expect("animate b.flame --sequence --frames 1 --temporal-samples 100 -o b.png", 0);
    write_file(folder / "b.ugr",
               "a { gradient: " + numbered(2000, "index={} color=1 ") + "}" + std::string(20U << 20, ' '));
    expect("palettes b.ugr", 0);
}

TEST_F(Limits, OfAnAnimation) {
    const std::string many =
        R"(<flame><xform weight="1" linear="1" chaos="0.5"/><symmetry kind="2047"/></flame>)";
    expect_refusal("b.flame", many, "the instants that temporal_samples asks for",
                   "animate --sequence -o %d.png");
    for (const char* const command : {"convert", "animate -o %d.png"})
        expect_refusal("b.flame", numbered(3000, many), "not enough memory: the flames of b.flame", command);
    expect_refusal("b.flame", flame_xml(R"(temporal_samples="10001")"), "limit of 10000",
                   "animate --sequence -o %d.png");
    expect_refusal("b.flame", flame_xml("") + flame_xml(R"(time="1e10")"), "a time beyond",
                   "animate -o %d.png");
    expect_refusal("b.flame", flame_xml("") + flame_xml(R"(time="1e-300")"), "must rise",
                   "animate -o %d.png");
    expect("animate a.flame a.flame --sequence --loop-frames 2000000000 -o %d.png", 1, "1000000000 frames");
}

TEST_F(Limits, OfCuburnsFiles) {
    expect_refusal("b.json", "{" + std::string(32U << 20, ' ') + "}", "limited to 32 MB");
    expect_refusal("b.json", R"({"a":)" + std::string(1U << 20, '['), "nested 16 deep");
    expect_refusal("b.json", R"({"a":[)" + numbered(500'000, "{{}},") + "0]}", "500000 items");
    expect_refusal("b.json", R"({"a":[)" + numbered(240'000, "{{}},") + "0]}", "not a flame file");
    expect_refusal("b.json", R"({")" + std::string(257, 'a') + R"(":1})", "256 bytes");
    expect_refusal("b.json", R"({"base":"b"})", "64 deep");
    expect_refusal("b.json", R"({"type":"edge","base":"b","a":[)" + numbered(400'000, R"("a",)") + "0]}",
                   "with its bases");
    write_file(folder / "node.json", R"({"type":"node","xforms.0.weight":1})");
    expect_refusal("b.json",
                   R"({"type":"edge","link.src":"node","link.dst":"node",)" +
                       numbered(10'000, R"("xforms.src.pad.a{}":[0.5,1],)") + R"("blend.xform_map":[)" +
                       numbered(2000, R"(["pad","pad"],)") + R"(["0","0"]]})",
                   "curves and knots");
}

TEST_F(Limits, OfPalettesAndPictures) {
    output_of("truncate --size=33M big.ugr; truncate --size=513M big.jpg");
    expect("palettes big.ugr", 1, "limit of 32 MB");
    expect("palettes big.jpg", 1, "limit of 512 MB");
    expect_refusal("b.ugr", numbered(20'001, "a {{ index=0 color=1 }}\n"), "20000 palettes", "palettes");
    expect_refusal("b.map", numbered(2049, "1 2 3\n"), "2048", "palettes");
    const std::string bomb = deflated(std::string(30U << 20, 'a'));
    expect_refusal("b.png", png_head(40) + png_chunk("IDAT", bomb), "100 million pixels", "palettes");
    std::string texts;
    for (int i = 0; i < 60; ++i) texts += png_chunk("zTXt", std::string("key\0\0", 5) + bomb);
    expect_refusal("b.png", png_head(0) + texts + png_chunk("IDAT", ""), "its text is over the limit");
    for (const std::string kind : {"tEXt", "zTXt", "iTXt", "sPLT", "pCAL", "sCAL", "eXIf"})
        expect_refusal("b.png", png_head(0) + "\x7f\xff\xff\xff" + kind, "a chunk claims more than is left");
}

TEST_F(Limits, OfACheckpoint) {
    const auto sealed = [](std::string index) {
        const u64 words =
            crc32_z(0, reinterpret_cast<const Bytef*>(index.data()), index.size()) << 32 | index.size();
        for (int i = 0; i < 8; ++i) index.push_back(static_cast<char>(words >> 8 * i));
        return "flambeau checkpoint 1\n" + index;
    };
    expect_refusal("saved", sealed(std::string(60U << 20, '[')), "nested 16 deep", "merge -o b.png");
    expect_refusal("saved", sealed(std::string(65U << 20, ' ')), "damaged", "merge -o b.png");
    write_file(folder / "b.flame", flame_xml(R"(size="2000 2000" passes="10000")"));
    expect("render b.flame --checkpoint new --memory 60M", 1, "limit of 40000");
    expect("render a.flame --checkpoint new --shard 0/1000001", 2, "up to 1000000");
}

}  // namespace
}  // namespace flambeau::test
