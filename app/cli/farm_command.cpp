#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/long_options.h"
#include "app/cli/output_names.h"
#include "app/cli/picture_options.h"
#include "app/cli/slurm.h"
#include "app/cli/timeline_options.h"
#include "base/child.h"
#include "base/files.h"
#include "genome/tables.h"
#include "render/jobs/checkpoint.h"
#include "render/jobs/pattern.h"
#include "render/output/video.h"

namespace flambeau::cli {
namespace {

struct FarmRequest : PictureOptions {
    TimelineOptions timeline;
    LongOptions limits;
    Words passed_on;  ///< The names of the options that the tasks get.
    int shards = 8;
    SlurmOptions slurm;
    bool is_dry_run = false;
};

Words operator+(Words left, const Words& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

std::string this_program() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

// The request as a command line, without its output.
Words as_command(const std::string& name, const FarmRequest& request, const Command& command) {
    Words words{this_program(), name};
    for (const std::string& file : request.files) {
        std::error_code error;
        if (file == "-" || std::filesystem::is_other(file, error))
            throw Error(file + ": the tasks cannot read a stream: save the flames in a file");
        words.push_back(file.starts_with('-') ? "./" + file : file);
    }
    return words + command.given(request.passed_on);
}

Farm farm_for(const std::string& out, int shards) {
    Farm farm;
    farm.out = out;
    farm.folder = farm_folder_for(out);
    farm.shards = shards;
    return farm;
}

void submit(const Farm& farm, const std::function<bool(int shard)>& has_files, const FarmRequest& request) {
    const std::vector<int> missing = farm.missing_shards(has_files);
    if (missing.empty() && farm.is_finished()) {
        if (!request.quiet) say(farm.out + ": nothing is missing");
        return;
    }
    SlurmOptions slurm = request.slurm;
    slurm.array_size = slurm_array_size();
    const std::string script = slurm_script(farm, missing, slurm);
    if (request.is_dry_run) {
        fmt::print("{}", script);
        return;
    }
    try {
        Child bash({"bash"}, farm.out);
        bash.send({reinterpret_cast<const u8*>(script.data()), script.size()});
        bash.finish();
    } catch (const Error& error) {
        throw Error(fmt::format("{}; nothing was submitted", error.what()));
    }
    if (request.quiet) return;
    say(fmt::format("{}: submitted {} of {} shards and a last job as {}, with logs in {}", farm.out,
                    missing.size(), farm.shards, slurm_name(farm), farm.folder.string()));
}

void farm_still(FarmRequest request, const Command& command) {
    const Words render = as_command("render", request, command);
    Failures failures;
    const std::vector<Input> inputs = open_inputs(request.files, request.draw.read, failures);
    failures.conclude();
    if (inputs.size() != 1)
        throw Error(join(request.files, ", ") + ": a farm draws one flame: give one file, and --index");
    const Genome genome = reported(prepare_for_drawing(inputs[0], request.draw)).genome;
    const jobs::InputFiles files = request.inputs();
    const OutputName name = output_names(inputs, request.out, files)[0];
    const std::string out = name.path;
    files.check(out);
    if (!name.note.empty()) say(name.note);
    request.adopt_settings(inputs[0], out, command);
    if (std::error_code error; request.out.ends_with('/'))
        std::filesystem::create_directories(request.out, error);
    jobs::check_destination(out, genome, request.settings().format);

    Farm farm = farm_for(out, request.shards);
    farm.has_checkpoints = true;
    farm.identity = to_xml(genome) + files_identity(genome);
    farm.draw = render;
    farm.finish = Words{this_program(), "merge", "-o", out, "--bits", std::to_string(request.bits)} +
                  command.given({"--memory", "--backend", "--device", "--threads"});
    if (request.transparent) farm.finish.emplace_back("--transparent");
    if (request.dpi != 0) farm.finish.push_back(fmt::format("--dpi={}", request.dpi));
    for (int shard = 0; shard < farm.shards; ++shard) farm.finish.push_back(farm.checkpoint(shard));
    // A checkpoint that its task would refuse is refused now, rather than after a wait in the queue.
    const auto has_samples = [&](int shard) {
        if (!exists(farm.checkpoint(shard))) return false;
        const jobs::Checkpoint saved(farm.checkpoint(shard));
        saved.check_job(genome, request.draw.render, {shard, farm.shards});
        return saved.index().is_complete();
    };
    submit(farm, has_samples, request);
}

void farm_film(FarmRequest request, const Command& command) {
    const Words animate = as_command("animate", request, command);
    jobs::Film film = request.timeline.read(request);
    check_output(film);
    Farm farm = farm_for(request.out, std::min(request.shards, film.frames.count()));
    farm.identity = film.identity;
    std::string pattern = request.out;
    if (is_video_path(request.out)) {
        check_writable(request.out);
        pattern = farm.folder / "%06d.png";
        farm.finish = animate + Words{"-o", request.out, "--from", pattern};
    } else if (!jobs::numbered(pattern, 0) || !lower_case(pattern).ends_with(".png")) {
        throw Error(pattern +
                    ": give numbered PNG files such as out/%05d.png, or a .mp4, .webm, .mov or .gif file");
    }
    // A video's frames may need more bits than it has itself.
    film.settings.format = frame_format_for(request.out, film.settings.format);
    std::erase(request.passed_on, "--bits");
    farm.draw = as_command("animate", request, command) + Words{"-o", pattern, "--resume"};
    if (film.settings.format.bits == 16) farm.draw.emplace_back("--bits=16");
    const auto has_frames = [&](int shard) {
        for (int index = 0; index < film.frames.count(); ++index) {
            const int frame = film.frames[index];
            if (Shard{shard, farm.shards}.has(frame / film.frames.step) && !has_frame(film, pattern, frame))
                return false;
        }
        return true;
    };
    submit(farm, has_frames, request);
}

// These options come last, since all those before them are for the tasks.
void add_farm_options(const Command& command, FarmRequest& request) {
    request.passed_on = command.option_names();
    std::erase(request.passed_on, "--output");
    command.number<int>("--shards", request.shards, "Shares of the work, each for one task (default 8)", 1,
                        most_shards);
    command.number<int>("--throttle", request.slurm.throttle,
                        "The most tasks that run at once (default: the cluster's limit)", 1);
    const auto for_sbatch = [&](const std::string& name, const std::string& form, const std::string& help) {
        command.option(name, form, help, [&request, name](const std::string& value) {
            request.slurm.sbatch.push_back(name + "=" + value);
        });
    };
    for_sbatch("--partition", "NAME", "Slurm's partition");
    for_sbatch("--gpus", "[TYPE:]1", "The card that each task asks for");
    for_sbatch("--time", "TIME", "Slurm's limit for each task, such as 2:00:00");
    command.repeated("--sbatch", "OPTION", "Any other option of sbatch, such as --mem=8G; may be repeated",
                     [&request](const std::string& option) {
                         if (!option.starts_with("--") || option == "--")
                             throw BadValue("a long option such as --mem=8G");
                         request.slurm.sbatch.push_back(option);
                     });
    command.flag("--dry-run", request.is_dry_run,
                 "Print the script that submits the jobs, without running it");
}

}  // namespace

void add_farm_command(const Command& app) {
    const Command farm = app.subcommand("farm", "Submit a still or an animation to Slurm");
    farm.require_subcommand();
    farm.footer(
        "Examples:\n"
        "  flambeau farm render poster.flame -o poster.png --shards 16 --partition gpu --gpus 1\n"
        "  flambeau farm animate keys.flame -o film.mp4 --time 2:00:00 --sbatch --account=art");

    const auto still = std::make_shared<FarmRequest>();
    const Command render = farm.subcommand("render", "Share out a still's samples, and merge them");
    still->add_to(render, "The picture (default: the input's name with .png)");
    still->limits.add_limits_to(render);
    add_farm_options(render, *still);
    render.on_run([still, render] { farm_still(*still, render); });

    const auto film = std::make_shared<FarmRequest>();
    const Command animate = farm.subcommand("animate", "Share out an animation's frames, and encode them");
    film->is_for_film = true;
    film->add_to(animate, "A pattern such as out/%05d.png, or a .mp4, .webm, .mov or .gif file");
    animate.require("--output");
    film->timeline.add_to(animate);
    add_farm_options(animate, *film);
    animate.on_run([film, animate] { farm_film(*film, animate); });
}

}  // namespace flambeau::cli
