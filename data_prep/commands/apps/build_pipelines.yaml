# Model-written.
groups:
  Pipeline:
  - {names: [Run, Build now, Run pipeline], role: button, icon: play, opposite: Cancel, purposes: [start a new build, kick off the jobs by hand, trigger CI on this branch, compile and test the latest commit]}
  - {names: [Cancel, Abort, Stop], role: button, icon: square, opposite: Run, purposes: [halt the running build, kill this job, interrupt the pipeline midway, end the stuck run]}
  - {names: [Re-run all, Rebuild], role: button, icon: refresh-cw, purposes: [repeat the whole build, do every job again, start this run over from scratch, redo even the steps that passed]}
  - {names: [Retry failed, Re-run failed jobs], role: button, purposes: [try only the broken steps again, repeat just the red jobs, give the flaky test another go, redo what did not pass]}
  - {names: [Enable], role: item, opposite: Disable, purposes: [turn this pipeline back on, let builds trigger again, activate the workflow, allow this job to run]}
  - {names: [Disable], role: item, opposite: Enable, purposes: [turn this pipeline off, prevent any future builds, deactivate the workflow, keep the job but never run it]}
  - {names: [Edit, Configure], role: button, icon: pencil, purposes: [change the build steps, modify the pipeline definition, open the YAML to change it, add a lint stage]}
  - {names: [New pipeline, Create], role: button, icon: plus, purposes: [set up CI for a repository, add another workflow, define a fresh build job, automate testing for a new project]}
  - {names: [Validate, Lint], role: button, purposes: [check the config for mistakes, see if the YAML is correct, verify the syntax before committing, find errors in the pipeline file]}
  Results:
  - {names: [Logs, Console output], role: tab, icon: terminal, purposes: [see what the job printed, read the compiler error, view the build's raw text, follow the messages as it runs]}
  - {names: [Artifacts], role: tab, icon: package, purposes: [download the built binary, get the files this run produced, find the installer, fetch the packaged output]}
  - {names: [Tests, Test report], role: tab, purposes: [see which cases failed, count the passing specs, read the broken assertion, check the unit suite results]}
  - {names: [Coverage], role: tab, purposes: [see which lines are untested, check how much code tests reach, find branches never exercised, view the percentage of code tested]}
  - {names: [Changes, Commits], role: tab, purposes: [see what code went into this build, find who broke it, list edits since the last run, view the revisions included]}
  - {names: [Timing, Duration], role: tab, icon: timer, purposes: [find the slowest step, see how long each job took, check why the build is slow, compare minutes spent per stage]}
  - {names: [Graph, Stages], role: tab, purposes: [see how jobs depend on each other, view the pipeline as a diagram, show which steps run in parallel, visualise the order of jobs]}
  - {names: [Previous build], role: link, opposite: Next build, purposes: [go to the run before this, open the earlier result, step back one run, see the older attempt]}
  - {names: [Next build], role: link, opposite: Previous build, purposes: [go to the run after this, open the later result, step forward one run, see the newer attempt]}
  Deployment:
  - {names: [Deploy], role: button, icon: rocket, opposite: Roll back, purposes: [ship this build to the servers, put the new version live, release this to users, push the app out]}
  - {names: [Roll back, Revert], role: button, icon: undo-2, opposite: Deploy, purposes: [return to the last good version, undo the bad release, put the old build back, restore what was live yesterday]}
  - {names: [Approve], role: button, icon: check, opposite: Reject, purposes: [sign off the waiting deployment, let the release continue, pass the manual gate, give this stage the go-ahead]}
  - {names: [Reject], role: button, icon: x, opposite: Approve, purposes: [refuse the waiting deployment, deny this release, say no at the manual gate, decline the request to ship]}
  - {names: [Promote], role: button, purposes: [move this build from staging to production, advance it to the next environment, mark the candidate as stable, send the tested version up a tier]}
  - {names: [Environment, Target], role: dropdown, purposes: [choose staging or production, pick where to deploy, select the destination cluster, point this at the QA servers]}
  - {names: [Freeze, Lock deployments], role: button, icon: lock, opposite: Unfreeze, purposes: [block releases over the holiday, stop anyone shipping to production, hold all rollouts, start a no-change period]}
  - {names: [Unfreeze, Unlock deployments], role: button, opposite: Freeze, purposes: [allow releases again, lift the hold on shipping, end the no-change period, reopen production for rollouts]}
  Triggers:
  - {names: [Branch, Ref], role: dropdown, icon: git-branch, purposes: [build from main instead, choose which line of code to run, pick the tag to check out, select my feature work]}
  - {names: [Schedule, Cron], role: input, icon: clock, purposes: [run the build every night, set a recurring time, trigger this each Monday, make the job periodic]}
  - {names: [Build on push], role: checkbox, purposes: [run whenever someone commits, trigger on every code change, start automatically after each upload, test each new commit]}
  - {names: [Build pull requests], role: checkbox, purposes: [test changes before they merge, run checks on proposed patches, trigger when a review is opened, verify contributions from forks]}
  - {names: [Parameters, Inputs], role: button, purposes: [pass options to this run, fill in arguments before starting, give the build a version number, choose values for a manual launch]}
  - {names: [Timeout], role: input, purposes: [limit how long a job may take, kill builds after thirty minutes, set the maximum running time, stop hung steps automatically]}
  - {names: [Concurrency, Parallel jobs], role: input, purposes: [limit how many run at once, allow four builds together, run only one at a time, set the simultaneous build count]}
  Settings:
  - {names: [Secrets, Credentials], role: link, icon: key, purposes: [store an API token safely, add the deploy password, keep a signing key out of logs, manage encrypted values]}
  - {names: [Variables], role: link, purposes: [set a plain value for all jobs, define an environment setting, change the region name builds use, add a name and value pair]}
  - {names: [Runners, Agents], role: link, icon: server, purposes: [see the machines that do builds, register a new worker, check which executors are online, add a self-hosted box]}
  - {names: [Clear cache], role: button, purposes: [throw away stored dependencies, force packages to download fresh, wipe the saved layers, remove stale files reused between runs]}
  - {names: [Queue], role: link, purposes: [see builds waiting to start, check what is ahead of mine, list pending jobs, find runs with no free runner]}
  - {names: [Status badge], role: button, purposes: [show passing or failing in the readme, get the little green image, embed the build result, copy the shield markdown]}
  - {names: [Retention], role: input, purposes: [set how long logs are kept, delete old runs after a month, keep only twenty builds, choose when artifacts expire]}
  - {names: [Notify on failure], role: switch, icon: bell, purposes: [email me when the build breaks, alert the team about red runs, message us if a job errors, tell me when tests stop passing]}
things:
- noun: build
  actions: [View logs, Re-run, Cancel, Deploy]
  columns:
    Build: ["#811", "#812", "#813", "#820", "#834", "#847"]
    Branch: [main, fix-login, release-2.4, new-search]
    Status: [Passed, Failed, Running, Queued]
    Author: [Noor Haddad, Felix Brandt, Aiko Mori, Sam Oduya]
- noun: runner
  actions: [Edit, Pause, Remove]
  columns:
    Name: [linux-small, linux-large, mac-arm, win-builder, gpu-worker, nightly-box]
    State: [Idle, Busy, Offline]
    Pool: [Shared, Release, Mobile]
