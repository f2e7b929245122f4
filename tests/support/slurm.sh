#!/usr/bin/env bash
# slurm.sh FOLDER: a Slurm of one node on loopback, with all its state in FOLDER, for clients that have
# SLURM_CONF=FOLDER/slurm.conf. FOLDER/ready appears once it takes jobs, or FOLDER/ended if it cannot.
# It stops at the end of standard input, so it does not outlive a test that crashes.
set -euo pipefail
cd "$1"
PATH=$PATH:/usr/sbin
export SLURM_CONF=$PWD/slurm.conf
user=$(id -un)
daemons=()

# wait_until COMMAND...
wait_until() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) && kill -0 "${daemons[@]}" || return 1
        sleep 0.1
    done
}

is_idle() { [[ $(sinfo --noheader --partition=main --format=%t) == idle ]]; }
# Each job's slurmstepd has a socket here for as long as it lives.
has_no_jobs() { [[ -z $(squeue --noheader) && -z $(find spool -type s) ]]; }

stop() {
    set +e
    [[ -e ready ]] && scancel --user="$user" && wait_until has_no_jobs
    kill "${daemons[@]}"
    wait
    touch ended
} 2>/dev/null
trap stop EXIT

# From below the range that the kernel deals to clients.
free_port() {
    local port
    until port=$((10000 + SRANDOM % 10000 * 2 + $1)) && ! grep -qs "$(printf ':%04X ' $port)" /proc/net/tcp{,6}; do :; done
    echo $port
}

mkdir state spool
cat >slurm.conf <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$(free_port 0)
SlurmdPort=$(free_port 1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$user
SlurmdUser=$user
AuthInfo=socket=$PWD/munge.socket
StateSaveLocation=$PWD/state
SlurmdSpoolDir=$PWD/spool
SlurmctldPidFile=$PWD/slurmctld.pid
SlurmdPidFile=$PWD/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/pgid
TaskPlugin=task/none
MpiDefault=none
MaxArraySize=4
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=1
SlurmdParameters=config_overrides
GresTypes=gpu
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4 Gres=gpu:3
PartitionName=main Nodes=localhost Default=YES
PartitionName=cards Nodes=localhost
END
# Slurm wants a device file for each card, and never opens it.
printf 'Name=gpu File=/dev/%s\n' null zero full >gres.conf
echo CgroupPlugin=cgroup/v1 >cgroup.conf

mungekey --create --keyfile=munge.key
# munged wants a socket that all users can reach, unless forced. This one is for us alone.
munged --foreground --force --key-file="$PWD/munge.key" --socket="$PWD/munge.socket" \
    --pid-file="$PWD/munged.pid" --seed-file="$PWD/munged.seed" </dev/null &>munged.log &
daemons+=($!)
wait_until test -S munge.socket

# They listen at the address of the machine's name, which need not be loopback.
for daemon in slurmctld slurmd; do
    LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_HOSTNAME=localhost $daemon -D </dev/null &>$daemon.log &
    daemons+=($!)
done
wait_until is_idle
touch ready
cat >/dev/null
