# Runs one shell command after another for Supervisor.java, keeps the clock, and reports what each took. It loads no
# module on Linux, since a child's peak memory starts from what this process holds when it forks.
#
# Arguments: the numbers of the system calls wait4, setsid, prctl and clock_gettime, of which the last two are 0 off
#            Linux; the commands' folder and their three streams; how many bytes of standard error to keep; the limit
#            on wall time in seconds; and 1 if that limit counts only the time in which no thread can run.
# Requests:  a length of four bytes, then the command.
#            An empty request stops the running command. So does the end of the requests, as when the JVM dies.
# Replies:   "ready" once. For each command "PID CPU" every 10 ms, then "STATUS CPU PEAK WALL LATE".
#            CPU is that of the processes that have ended. Times are in microseconds.
use strict;

my ($WAIT4, $SETSID, $PRCTL, $CLOCK) = map { 0 + $_ } splice @ARGV, 0, 4;
my ($FOLDER, $IN, $OUT, $ERRORS, $ERRORS_KEPT, $WALL_LIMIT, $IDLE_ONLY) = @ARGV;
my ($PR_SET_PDEATHSIG, $PR_SET_DUMPABLE, $PR_SET_CHILD_SUBREAPER) = (1, 4, 36);
my ($WNOHANG, $SIGKILL, $MONOTONIC, $PIDFD_OPEN, $TICK) = (1, 9, 1, 434, 0.01);
my ($leader, $status, $micros, $peak);

sub reply { syswrite STDOUT, "@_\n" }

sub now {
    return Time::HiRes::time() if !$CLOCK;
    syscall $CLOCK, $MONOTONIC, my $time = "\0" x 16;
    my ($seconds, $nanos) = unpack 'q2', $time;
    return $seconds + $nanos / 1e9;
}

sub take {
    my ($length, $bytes) = (shift, '');
    while (length($bytes) < $length) {
        next if !requested(undef);
        sysread STDIN, $bytes, $length - length($bytes), length($bytes) or exit;
    }
    return $bytes;
}

# Whether standard input has something to read within so many seconds. A signal ends the wait, and so does the
# descriptor that may be given.
sub requested {
    my ($seconds, $other) = @_;
    my $readable = "\1";
    vec($readable, $other, 1) = 1 if $other;
    return 0 < select($readable, undef, undef, $seconds) && vec $readable, 0, 1;
}

# Adds up the children that have ended, and tells whether any is left.
sub reap {
    while (1) {
        my ($raw, $usage) = ("\0" x 4, "\0" x 256);
        my $pid = syscall $WAIT4, -1, $raw, $WNOHANG, $usage;
        return $pid == 0 if $pid <= 0;
        my ($user, $user_micros, $system, $system_micros, $resident) = unpack 'q5', $usage;
        $micros += 1_000_000 * ($user + $system) + ($user_micros & 0xffffffff) + ($system_micros & 0xffffffff);
        $peak = $resident if $resident > $peak;
        my $word = unpack 'i', $raw;
        $status = $word & 127 ? 128 + ($word & 127) : $word >> 8 if $pid == $leader;
    }
}

sub first_line {
    open my $file, '<', shift or return;
    return <$file> // '';
}

sub numbers_in {
    opendir my $folder, shift or return;
    return grep { /^\d+$/ } readdir $folder;
}

sub children {
    my $pid = shift;
    return map { split ' ', first_line("/proc/$pid/task/$_/children") } numbers_in("/proc/$pid/task")
        if -e "/proc/$$/task/$$/children";
    return grep { first_line("/proc/$_/stat") =~ /.*\) \S (\d+)/ && $1 == $pid } numbers_in('/proc');
}

# Whether a thread of these processes, or of their descendants, is on a core or waiting for one.
sub can_run {
    for my $pid (@_) {
        first_line("/proc/$pid/task/$_/stat") =~ /\) R [^)]*$/ and return 1 for numbers_in("/proc/$pid/task");
        return 1 if can_run(children($pid));
    }
    return 0;
}

sub become {
    my ($command, @words) = @_;
    syscall $SETSID;
    syscall $PRCTL, $PR_SET_PDEATHSIG, $SIGKILL, 0, 0, 0 if $PRCTL;
    if (open(STDERR, '>>', $ERRORS) && open(STDIN, '<', $IN) && open(STDOUT, '>', $OUT) && chdir $FOLDER) {
        # If that fails, the shell will say why.
        exec { $words[0] } @words if @words;
        exec { '/bin/sh' } 'sh', '-c', $command;
    }
    print STDERR "cannot execute sh in $FOLDER: $!\n";
    exit 126;
}

# Returns when the leader has ended or must be stopped, and tells whether it is past the wall limit.
sub follow {
    my ($last, $charged) = (shift, 0);
    # SIGCHLD cuts a wait short, but may come just before it. A descriptor of the process leaves no such gap.
    my $ending = $PRCTL ? syscall $PIDFD_OPEN, 0 + $leader, 0 : -1;
    open my $closed_on_return, '<&=', $ending if $ending > 0;
    while (1) {
        my $left = $WALL_LIMIT - $charged;
        my $stop = requested($left < $TICK ? $left : $TICK, $ending > 0 && $ending);
        reap();
        return 0 if $stop || defined $status;
        my $now = now();
        $charged += $now - $last unless $IDLE_ONLY && can_run(children($$));
        $last = $now;
        return 1 if $charged >= $WALL_LIMIT;
        truncate $ERRORS, $ERRORS_KEPT if -s $ERRORS > $ERRORS_KEPT;
        # A JVM that has paused reads nothing, and must not stop the clock.
        reply $leader, $micros if 0 < select undef, my $writable = "\2", undef, 0;
    }
}

# Kills the leader's group, and then each orphan as it falls to us. Gives up on what isn't ours to kill.
sub sweep {
    kill 'KILL', -$leader, defined $status ? () : $leader;
    for (my $round = 0; reap() && $round < 10_000; $round++) {
        my @children = children($$);
        last if @children && !kill 'KILL', @children;
        select undef, undef, undef, 0.001;
    }
}

die "this Perl is not built for 64 bits\n" if length pack('l!', 0) != 8;
require Time::HiRes if !$CLOCK;
binmode $_ for \*STDIN, \*STDOUT;
$0 = 'bitwalk-supervisor';
$ENV{PWD} = $FOLDER;
# Signals meant for the JVM's group must not end us before we have ended the command.
syscall $SETSID;
$SIG{$_} = sub { } for qw(CHLD HUP INT PIPE TERM);
# The commands inherit this. If memory runs out after all, the kernel should end one of them rather than the executor.
if (open my $score, '>', '/proc/self/oom_score_adj') { print $score 1000 }
if ($PRCTL) {
    syscall($PRCTL, $PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0 or die "can't adopt orphans: $!\n";
    # This keeps a command from our descriptors, through which it could report on itself.
    syscall $PRCTL, $PR_SET_DUMPABLE, 0, 0, 0, 0;
}
reply 'ready';

while (1) {
    my $command = take(unpack 'N', take(4));
    next if $command eq '';
    # A path and plain words need no shell.
    my @words = $command =~ m{^(?:exec )?([\w.+-]*/[\w./+-]+(?: [\w./+=:,-]+)*)\z} ? split ' ', $1 : ();
    ($status, $micros, $peak) = (undef, 0, 0);
    my $start = now();
    $leader = fork // die "can't fork: $!\n";
    become($command, @words) if !$leader;
    my $late = follow($start);
    my $wall = int 1e6 * (now() - $start);
    sweep();
    reply $status // -1, $micros, $peak, $wall, $late;
}
