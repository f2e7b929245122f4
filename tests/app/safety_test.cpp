// No command destroys what the user has, and users' text stays text.
#include <nlohmann/json.hpp>

#include "render/jobs/pattern.h"
#include "tests/app/shell.h"

namespace flambeau::test {
namespace {

using testing::Not;

class Safety : public Cli {
protected:
    Safety() {
        write_file(folder / "pack.flame", "<flames>" + flame_xml(R"(name="one")") +
                                              flame_xml(R"(name="two" time="2")") + "</flames>");
    }

    std::string listing() const { return output_of("find . -type f -exec cksum {} + | sort"); }
};

TEST_F(Safety, AnOutputThatIsAnInputIsRefusedUnderAnySpellingOrLink) {
    write_file(folder / "p.json", "{}");
    output_of(
        "flambeau render a.flame -o 0.png; flambeau render a.flame --checkpoint saved -o 1.png; mkdir sub\n"
        "ln -s pack.flame soft.flame; ln pack.flame hard.flame; cp 0.png picture.flame; ln -s p.json p.png\n"
        "ln -s saved saved.png; ln -s new.png dangling; ln -s kin.flame kin.png; ln -s pack.flame pack.mp4");
    const std::string before = listing();
    for (const std::string arguments : {"convert pack.flame --index 1 -o pack.flame",
                                        "convert pack.flame --index 1 -o sub/../soft.flame",
                                        "convert soft.flame --index 1 -o hard.flame",
                                        "convert - --index 1 -o pack.flame <pack.flame",
                                        "convert pack.flame --palette ember -o pack.flame",
                                        "convert picture.flame -o picture.flame",
                                        "convert a.flame --palette pack.flame:two -o pack.flame",
                                        "genome mutate pack.flame --index 0 -o pack.flame",
                                        "genome cross a.flame pack.flame -o a.flame",
                                        "genome random --palette pack.flame -o pack.flame",
                                        "genome mutate 0.png --sheet ./0.png",
                                        "genome random -o kin.flame --sheet kin.png",
                                        "palettes 0.png --sheet 0.png",
                                        "render 0.png -o 0.png",
                                        "render a.flame --palette 0.png -o 0.png",
                                        "render 1.png 0.png -o %d.png",
                                        "render a.flame --profile p.json -o p.png",
                                        "render a.flame --checkpoint dangling -o new.png",
                                        "render a.flame --checkpoint new.png -o dangling",
                                        "merge saved -o saved.png",
                                        "animate pack.flame -o pack.mp4",
                                        "animate pack.flame --palette 1.png -o %d.png",
                                        "farm render 0.png -o 0.png --dry-run",
                                        "farm animate 0.png --sequence -o %d.png --dry-run"})
        expect_failure("flambeau " + arguments, 1, "writing it would replace");
    EXPECT_EQ(listing(), before);
}

TEST_F(Safety, AnInputThatSurvivesWholeMayBeTheOutput) {
    const std::string before = content_of(folder / "pack.flame");
    output_of("flambeau convert pack.flame -o pack.flame");
    EXPECT_EQ(content_of(folder / "pack.flame"), before);
    output_of("flambeau convert pack.flame a.flame -o pack.flame");
    EXPECT_EQ(FlameFile::open(folder / "pack.flame").size(), 3U);
}

TEST_F(Safety, AMadeUpNameReplacesOnlyAPngThatWeDrew) {
    write_file(folder / "a.png", "hours of work");
    output_of("flambeau render a.flame -o ours.png; ln -s nowhere a-2.png; echo photo >x-1.jpg");
    // As an editor saves it, with our text still in it.
    std::string edited = content_of(folder / "ours.png");
    write_file(folder / "a-3.png", edited.insert(33, png_chunk("tIME", std::string(7, '\1'))));
    for (const std::string seed : {"1", "2"}) {
        expect_failure("flambeau render a.flame -q --seed " + seed, 0,
                       "a.png is there already and is kept, so the picture is a-4.png");
        EXPECT_THAT(provenance_of("a-4.png").settings, HasSubstr("\"seed\":" + seed));
    }
    output_of("flambeau render pack.flame -o x.jpg; test -s x-1-2.jpg; test ! -e nowhere");
    EXPECT_EQ(output_of("cat a.png x-1.jpg"), "hours of workphoto\n");
    EXPECT_EQ(content_of(folder / "a-3.png"), edited);
    EXPECT_THAT(run("flambeau farm render a.flame --dry-run").out, HasSubstr("merge -o a-4.png"));
}

TEST_F(Safety, AFullDiskLeavesTheOldVideo) {
    if (run("unshare -rm mount -t tmpfs none .").status != 0) GTEST_SKIP() << "no file system can be mounted";
    write_file(folder / "fill.sh", R"(mount -t tmpfs -o size=16k none small; cd small; echo old >"a.$1"
flambeau animate ../a.flame --sequence --loop-frames 12 --temporal-samples 1 --size 400x400 --quality 1 -o "a.$1"
echo $? $(ls -A) $(cat "a.$1"))");
    for (const std::string format : {"mp4", "webm", "mov", "gif"}) {
        const Outcome outcome = run("mkdir -p small; unshare -rm sh fill.sh " + format);
        EXPECT_EQ(outcome.out, fmt::format("1 a.{} old\n", format));
        EXPECT_THAT(outcome.err, HasSubstr("No space left"));
    }
}

TEST_F(Safety, NotEvenAKillLeavesADraft) {
    const std::vector<std::string> before = folder.names();
    for (const std::string job : {"animate pack.flame -o a.mp4", "render a.flame --checkpoint saved",
                                  "render a.flame --size 900x900 --memory 60M"}) {
        output_of("flambeau " + job + R"( --quality 1e9 & timeout 60 sh -c "
            until ls -l /proc/$!/fd | grep -q \"$PWD/\"'.*\(deleted\|part\)'; do :; done"; sleep 0.3; kill -KILL $!; wait)");
        EXPECT_EQ(folder.names(), before) << job;
    }
}

TEST_F(Safety, APercentSignIsTextUnlessItIsANumbersPlace) {
    output_of("flambeau render a.flame -o 50%done.png; flambeau render pack.flame -o 9%dark.png");
    EXPECT_THAT(folder.names(),
                ElementsAre("50%done.png", "9%dark-0.png", "9%dark-1.png", "a.flame", "pack.flame"));
    EXPECT_EQ(jobs::numbered("5%done/%03dx-%d.png", 7), "5%done/007x-%d.png");
    EXPECT_EQ(jobs::numbered("5%déjà_%d_b.png", 7), "5%déjà_7_b.png");
}

TEST_F(Safety, NoControlCharacterReachesTheTerminal) {
    // C1 as UTF-8 and as an entity, and a byte that is a control in an 8-bit terminal.
    write_file(folder / "b\u009b.flame", flame_xml("name=\"é\u009b31m&#x9d;\x90\x7f\x1b\""));
    for (const std::string arguments :
         {"info b*.flame", "info --json b*.flame", "palettes b*.flame", "convert b*.flame", "render b*.flame",
          "render a.flame --size b*.flame", "farm render b*.flame --dry-run"}) {
        const std::string shown = run("script -qec 'flambeau " + arguments + "' /dev/null </dev/null").out;
        EXPECT_GT(shown.size(), 10U) << arguments;
        EXPECT_EQ(shown.find_first_of("\x9b\x9d\x90\x7f"), std::string::npos) << arguments << '\n' << shown;
    }
    EXPECT_THAT(nlohmann::json::parse(run("flambeau info --json b*.flame").out)[0]["name"].get<std::string>(),
                AllOf(testing::StartsWith("é\u009b31m\u009d"), Not(HasSubstr("\x1b"))));
}

}  // namespace
}  // namespace flambeau::test
