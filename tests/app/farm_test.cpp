#include <regex>

#include "base/child.h"
#include "tests/app/shell.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using testing::IsEmpty;
using testing::Not;

// Scripts get names from the environment, so that the test quotes nothing.
class Farm : public Cli {
protected:
    Farm() {
        write_file(folder / "keys.flame", flame_xml(R"(time="10" temporal_samples="2")") +
                                              flame_xml(R"(time="17" temporal_samples="2" rotate="90")"));
        setenv("ODD", "-a b'c\"d $(touch hacked) `touch hacked`\r\nEND\n#SBATCH --hold\n%j 5%d é;*", 1);
        // No test may reach a cluster that this machine belongs to.
        setenv("SLURM_CONF", (state / "slurm.conf").c_str(), 1);
        write_file(state / "slurm.conf", "");
    }

    TemporaryFolder state;
};

class Slurm : public Farm {
protected:
    void SetUp() override {
        daemons_.emplace(
            std::vector<std::string>{"bash", source_path("tests/support/slurm.sh"), state.path()}, "Slurm");
        setenv("STATE", state.path().c_str(), 1);
        wait_until(R"([ -e "$STATE/ready" ] || [ -e "$STATE/ended" ])");
        ASSERT_TRUE(exists(state / "ready")) << output_of(R"(tail "$STATE"/*.log)");
    }

    void TearDown() override {
        if (HasFailure()) ADD_FAILURE() << run("find . -name '*.log' -exec tail -v {} +").out;
        if (daemons_) daemons_->finish();
        EXPECT_THAT(output_of("find . -name hacked"), IsEmpty());
    }

    void wait_until(const std::string& condition) const {
        setenv("CONDITION", condition.c_str(), 1);
        output_of(R"(timeout 300 sh -c 'until eval "$CONDITION"; do sleep 0.05; done')");
    }

    // Waits for an empty queue. Gives the end of each task since the last call, and of the last job as N/A.
    std::string endings() {
        wait_until(R"sh([ -z "$(squeue --noheader)" ])sh");
        return output_of(R"(touch "$STATE/seen"
                            squeue --noheader --array --states=all --format='%A %K %T' >"$STATE/all"
                            grep -vxFf "$STATE/seen" "$STATE/all" | cut -d ' ' -f 2- | sort
                            mv "$STATE/all" "$STATE/seen")");
    }

private:
    std::optional<Child> daemons_;
};

TEST_F(Slurm, AStillFinishesThoughATaskIsKilled) {
    // A backslash changes how Slurm reads a log's name.
    output_of(R"(mkdir -- "$ODD\\n"; cp a.flame "./$ODD\\n/$ODD.flame")");
    const std::string enter = R"(cd "./$ODD\\n"; OUT="./${ODD%%5%d*}.png"; )";
    const std::string options = " --quality 60000 --seed 5 --threads 1 ";
    const std::string farm = enter + "flambeau farm render" + options +
                             R"(-o "$OUT" --bits 16 --shards 3 --checkpoint-every 0.05 "./$ODD.flame")";
    output_of(farm);
    wait_until(enter + R"([ -e ./*.farm/1-of-3.checkpoint ])");
    output_of("scancel 1_1");
    EXPECT_EQ(endings(), "0 COMPLETED\n1 CANCELLED\n2 COMPLETED\nN/A COMPLETED\n");
    output_of("for i in 0 1 2; do flambeau render a.flame --shard $i/3 --checkpoint $i.part" + options +
              "& done; wait; flambeau merge ?.part --bits 16 -o whole.png");
    const std::string compare = enter + R"(cmp "$OUT" ../whole.png)";
    output_of(compare);

    EXPECT_THAT(run(farm).err, HasSubstr("nothing is missing"));
    expect_failure(enter + R"(flambeau farm render ../a.flame -o "$OUT" --shards 3)", 1, "another job");
    output_of(enter + R"(rm ./*.farm/2-of-3.checkpoint)");
    output_of(farm);
    EXPECT_EQ(endings(), "2 COMPLETED\nN/A COMPLETED\n");
    output_of(enter + R"(echo other >"$OUT")");
    output_of(farm);
    EXPECT_EQ(endings(), "N/A COMPLETED\n");
    output_of(compare);
}

TEST_F(Slurm, AVideoFinishesThoughATaskIsKilled) {
    const std::string farm =
        R"(flambeau farm animate "./$ODD.flame" -o "$ODD.mp4" --fps 12 --shards 3 --sbatch --hold )";
    const std::string release = "scontrol release $(squeue --noheader --format=%F | sort -u | paste -sd,)";
    output_of(R"(cp keys.flame "./$ODD.flame";)" + farm);
    expect_failure(farm, 1, "in the queue already");
    // Task 1 can write frame 10, but sticks at frame 13.
    output_of(R"(ln -s ./*.farm work; mkfifo work/000013.png; scontrol release 1)");
    wait_until("[ -e work/000010.png ]");
    output_of(R"(task=$(squeue --noheader --format=%A --jobs=1_1)
                 kill -KILL $(scontrol listpids "$task" | awk 'NR > 1 && $1 > 0 { print $1 }')
                 rm work/000013.png; scontrol release 2)");
    EXPECT_EQ(endings(), "0 COMPLETED\n1 FAILED\n2 COMPLETED\nN/A COMPLETED\n");
    const std::string compare = R"(cmp "./$ODD.mp4" whole.mp4)";
    output_of("flambeau animate keys.flame --fps 12 -o whole.mp4;" + compare);

    EXPECT_THAT(run(farm).err, HasSubstr("nothing is missing"));
    const std::string inodes = "stat --format=%i work/00001[0-356].png";
    const std::string before = output_of(inodes);
    output_of("truncate --size=-20 work/000014.png;" + farm + ";" + release);
    EXPECT_EQ(endings(), "2 COMPLETED\nN/A COMPLETED\n");
    EXPECT_EQ(output_of(inodes), before);
    output_of(compare);
}

TEST_F(Slurm, ThePrintedScriptSubmitsWithTheOptionsGiven) {
    const std::string farm =
        "flambeau farm animate keys.flame -o 'out/%d/f.png' --frames 12:13 --partition cards --gpus 1 --time "
        "7 "
        R"(--sbatch "--comment=$ODD" --sbatch --cpus-per-task=2 )";
    output_of(farm + "--dry-run >submit.sh");
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "keys.flame", "submit.sh"));
    EXPECT_EQ(endings(), "");
    EXPECT_EQ(output_of("bash submit.sh"), "2\n");
    EXPECT_EQ(endings(), "0 COMPLETED\n1 COMPLETED\nN/A COMPLETED\n");
    for (const char* job : {"1_0", "2"}) {
        EXPECT_THAT(output_of(fmt::format("scontrol show job {}", job)),
                    AllOf(HasSubstr("Partition=cards"), HasSubstr("TimeLimit=00:07:00"), HasSubstr("gpu:1"),
                          HasSubstr("CPUs/Task=2"), HasSubstr("Requeue=1"), HasSubstr(getenv("ODD"))));
    }
    output_of("flambeau animate keys.flame --frames 13 -o 13.png; cmp 13.png out/13/f.png");
    EXPECT_THAT(run(farm).err, HasSubstr("nothing is missing"));
    EXPECT_THAT(output_of(farm + "--seed 1 --dry-run"), HasSubstr("--array=0,1"));

    expect_failure(farm + "--seed 1 --partition none", 1, "nothing was submitted");
    EXPECT_EQ(endings(), "");
    EXPECT_EQ(output_of(R"sh(ss -Hlntup | grep -wE "pid=($(paste -sd '|' "$STATE"/*.pid | paste -sd '|'))" |
                             awk '{ print $5 }' | cut -d : -f 1)sh"),
              "127.0.0.1\n127.0.0.1\n");
}

TEST_F(Slurm, ShardsBeyondTheLargestArrayShareItsTasks) {
    output_of("flambeau farm animate keys.flame -o %d.png --shards 7 --throttle 2 --sbatch --hold");
    EXPECT_THAT(output_of("scontrol show job 1"), HasSubstr("ArrayTaskThrottle=2"));
    output_of("scancel 2; scontrol release 1");
    EXPECT_EQ(endings(), "0 COMPLETED\n1 COMPLETED\n2 COMPLETED\n3 COMPLETED\nN/A CANCELLED\n");
    EXPECT_EQ(output_of("ls 1?.png | wc -l"), "7\n");
}

TEST_F(Farm, WithoutAnAnswerAnArrayHasSlurmsDefaultSize) {
    const std::string script = output_of("flambeau farm render a.flame --shards 100000 --dry-run");
    EXPECT_THAT(script, HasSubstr("--array=0-1000 "));
    EXPECT_THAT(script, HasSubstr("shard += 1001"));
}

TEST_F(Farm, RefusesWhatTheTasksWouldFailOn) {
    expect_failure("flambeau farm render - <a.flame", 1, "save the flames in a file");
    expect_failure("flambeau farm render keys.flame", 1, "one flame");
    expect_failure("flambeau farm render none.flame", 1, "none.flame");
    expect_failure("flambeau farm render a.flame -o a.jpg --bits 16", 1, "16 bits");
    expect_failure("flambeau farm render a.flame -o none/a.png", 1, "cannot write");
    expect_failure("flambeau farm render a.flame --sbatch job.sh", 2, "a long option");
    expect_failure("flambeau farm animate keys.flame -o %d.jpg", 1, "numbered PNG");
    expect_failure("flambeau farm animate keys.flame -o a.mp4 --transparent", 1, "transparency");
    expect_failure(R"sh(mkdir bin; ln -s "$(command -v bash)" "$(command -v flambeau)" bin
                        PATH=$PWD/bin flambeau farm render a.flame)sh",
                   1, "sbatch is not installed");
    EXPECT_THAT(folder.names(), Not(testing::Contains(HasSubstr(".farm"))));
}

TEST_F(Farm, OnlyTheAnimationsOwnFramesAreEncoded) {
    const std::string animate = "flambeau animate keys.flame --bits 16 --transparent ";
    output_of(animate + "-o %d.png --isa baseline;" + animate + "--from %d.png -o a.mov;" + animate +
              "-o b.mov --isa baseline; cmp a.mov b.mov");
    expect_failure(animate + "--from %d.png -o a.mov --seed 1", 1, "10.png: frame 10 is missing");
    expect_failure("cp 11.png 12.png;" + animate + "--from %d.png -o a.mov", 1,
                   "12.png: frame 12 is missing");
    expect_failure(animate + "--from 10.png -o a.mov", 1, "pattern");
    expect_failure(animate + "--from %d.png -o a%d.png", 1, ".mp4");
    output_of("cmp a.mov b.mov");
}

TEST_F(Farm, TheManualsRecipesForParallelWork) {
    const std::string manual = content_of(source_path("docs/farms.md"));
    const std::regex block("```sh\n([^`]*)```");
    write_file(folder / "machines", "2/:\n");
    output_of("cp a.flame poster.flame");
    for (std::sregex_iterator found(manual.begin(), manual.end(), block), end; found != end; ++found)
        output_of("export HOME=$PWD\n" + found->str(1));
    output_of(R"(flambeau animate keys.flame -o whole.mp4; cmp whole.mp4 film.mp4
                 for seed in 1 2; do flambeau render a.flame --seed $seed -o $seed.png; done)");
    EXPECT_THAT(provenance_of("poster.png").settings, HasSubstr("4 shards"));
    EXPECT_TRUE(agrees(read_image(folder / "poster.png"), read_image(folder / "1.png"),
                       read_image(folder / "2.png")));
}

}  // namespace
}  // namespace flambeau::test
