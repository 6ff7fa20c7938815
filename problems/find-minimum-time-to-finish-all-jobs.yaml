format: 1
id: find-minimum-time-to-finish-all-jobs
title: Least time to finish all jobs
track: pruning
difficulty: hard
leetcode: 1723
order: 460
statement: |
  `jobs` holds how long each job takes, and `k` workers share them out. A job is
  done by one worker, from start to finish. The workers all begin together and
  do their jobs one after another. Return the earliest time by which every job
  can be done. `k` is at most `len(jobs)`.
signature: func minimumTimeRequired(jobs []int, k int) int
goal: min
compare: exact

hints:
  - >-
    The busiest worker sets the time. Giving each job to whoever has least to do
    is not always best: try 3, 3, 2, 2, 2 on two workers.
  - >-
    Try each job with each worker, and carry the heaviest load so far. That can
    only grow on the way down, and grows soonest if long jobs go first.
  - >-
    There are k^n ways to share. Cut a branch as soon as it equals the best time
    found, not only when it is worse, and offer a job to only one of the idle
    workers.
complexity:
  time: O(k^n)
  space: O(n + k)
  why: >-
    Each of n jobs may go to any of k workers. The bound and the skipping of
    equal loads cut most of that tree, but promise no polynomial time.
  calls: pow(k, len(jobs)) + len(jobs)
followups:
  - ask: Could you search on the answer instead?
    answer: >-
      Yes. Bisect on a time limit, and backtrack to see whether the jobs fit
      under it.
  - ask: Is there a better worst case?
    answer: >-
      For each number of workers, work out the best time for every subset of
      jobs from its sub-subsets: O(k * 3^n).
  - ask: What if there are thousands of jobs?
    answer: >-
      The problem is NP-hard, so approximate. Longest job first to the least
      loaded worker is within 4/3 of the best.

path:
  about: each worker's load and the heaviest of them, with long jobs given out first
  state: |
    sorted := slices.Sorted(slices.Values(jobs))
    slices.Reverse(sorted)
    loads := make([]int, k)
  params: given, heaviest int
  start: 0, 0
  show: loads

choices:
  about: the workers who could take the next job and still beat the best time
  before: job := sorted[given]
  each: w := range loads
  let: finish := max(heaviest, loads[w]+job)
  skip:
    - when: slices.Contains(loads[:w], loads[w])
      why: an earlier worker has the same load, so this would repeat that branch
    - bound: finish
      why: the work would already take as long as the best sharing so far
  choose: loads[w] += job
  next: given + 1, finish
  undo: loads[w] -= job

end:
  about: every job has a worker, and the heaviest load is the time taken
  when: given == len(sorted)
  answer: heaviest

scene:
  as: list
  of: jobs
  tries: job, given

inputs:
  jobs: {len: [1, 12], values: [1, 10000000]}
  k: {values: [1, 12]}
where: k <= len(jobs)
draw:
  - {jobs: {len: [1, 6], values: [1, 4]}, k: {values: [1, 4]}}
  - {jobs: {len: [5, 9], values: [3, 7]}, k: {values: [2, 3]}}
  - {jobs: {len: [5, 9], values: [1, 30]}, k: {values: [2, 5]}}
  - {jobs: {len: [9, 11], values: [10, 99]}, k: {values: [2, 4]}}
  - {jobs: {len: [4, 9]}, k: {values: [2, 6]}}

examples:
  - args: {jobs: [4, 5, 4, 5, 4], k: 2}
    want: 12
  - args: {jobs: [2, 9, 3, 1], k: 3}
    want: 9

cases:
  - {jobs: [1], k: 1}
  - {jobs: [3, 3, 2, 2, 2], k: 2}
  - {jobs: [10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000], k: 1}
  - {jobs: [8123457, 2718281, 9999991, 3141592, 5772156, 1618033, 6931471, 4669201, 7071067, 1414213, 2302585, 8660254], k: 4}
  # Many workers: a search that tells idle ones apart, or follows ties, takes k! steps or more.
  - {jobs: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6], k: 11}
  - {jobs: [54, 61, 52, 58, 50, 57, 55, 60, 51, 59, 53, 56], k: 11}
  - {jobs: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 100], k: 12}
  # Different loads with one sum of squares, or that read alike with nothing between them.
  - {jobs: [18, 16, 4, 7, 7, 7, 18, 5, 2, 17, 4, 3], k: 4}
  - {jobs: [21, 2, 14, 18, 11, 14, 2, 38, 14, 8], k: 4}
  # The answer is nearly twice the longest job and the mean load.
  - {jobs: [100, 100, 100, 100, 100, 100, 100, 100, 100], k: 8}
  # The most even loads, by their gap, their least or their spread, take longer.
  - {jobs: [8, 12, 8, 11, 8, 17], k: 3}
  - {jobs: [24, 10, 13, 21, 13, 7, 10], k: 4}
  # Of two fullest loads that hold the longest job, only one leaves a rest that fits.
  - {jobs: [9, 4, 2, 5, 6, 6, 3, 6], k: 3}
  # With the longest jobs first, a key that is the set of the loads forgets how often each occurs.
  - {jobs: [8, 7, 5, 4, 4, 4, 3, 3, 2, 2, 2], k: 5}
  # A memo whose keys run together goes wrong, and so does a search that gives up early.
  - {jobs: [6, 6, 6, 14, 14, 14, 14], k: 5}
  - {jobs: [25, 25, 18, 23, 35, 25, 35, 25, 25, 25, 36, 25], k: 2}
  - {jobs: [14491, 407362, 1, 10000000, 10000000, 456712, 6861058, 9458, 182616], k: 6}
