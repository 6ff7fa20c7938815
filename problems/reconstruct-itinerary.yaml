format: 1
id: reconstruct-itinerary
title: Reconstruct an itinerary
track: tours
difficulty: hard
leetcode: 332
order: 500
lists: [neetcode150, neetcode250, programmercarl]
statement: |
  Each of `tickets` is a one-way flight `[from, to]` between two different
  airports. Return the airports, in order, of a journey that starts at `JFK` and
  uses every ticket exactly once. You may hold several tickets for one flight.

  There is always such a journey. If there are several, return the one whose
  airport comes first in the alphabet at the first stop where they differ.
signature: func findItinerary(tickets [][]string) []string
goal: first
compare: exact

hints:
  - >-
    Stand at the last airport reached. Which tickets can you use from there, and
    what if there are none while others are still unused?
  - >-
    Airports may be visited again, so mark tickets instead. Try destinations in
    alphabetical order: the first complete journey is then the one wanted.
  - >-
    Equal tickets must each be used, but they lead to equal searches. When one
    has failed from here, pass over its copies, or m of them repeat the failure
    m! times. Keeping a count for each flight does the same.
stepup: Turn back as soon as some unused ticket can no longer be reached.
complexity:
  time: O(n * n!)
  space: O(n)
  why: >-
    At worst a stranded ticket is noticed only after the other n-1 have been
    tried in every order that connects.
  calls: 3 * fact(len(tickets))
followups:
  - ask: Can you do it without undoing?
    answer: >-
      Hierholzer's algorithm: always take the smallest ticket, note an airport
      when it has none left, and reverse the notes. O(n log n).
  - ask: When is there a journey at all?
    answer: >-
      All tickets are reachable from the start, and arrivals equal departures
      everywhere, or the start has one more departure and the end one more
      arrival.

path:
  about: the airports reached so far, and the tickets used on the way
  state: |
    flights := map[string][]string{} // each airport's destinations, in alphabetical order
    used := map[string][]bool{}      // a mark for each of those tickets
    for _, ticket := range slices.SortedFunc(slices.Values(tickets), slices.Compare) {
        from, to := ticket[0], ticket[1]
        flights[from] = append(flights[from], to)
        used[from] = append(used[from], false)
    }
    path := []string{"JFK"}
  params: at string
  start: '"JFK"'

choices:
  about: the unused tickets from this airport, in alphabetical order
  each: i, to := range flights[at]
  skip:
    - when: used[at][i]
      why: this ticket is already used
    - when: i > 0 && to == flights[at][i-1] && !used[at][i-1]
      why: an equal ticket has just failed from here
  choose: |
    used[at][i] = true
    path = append(path, to)
  next: to
  undo: |
    path = path[:len(path)-1]
    used[at][i] = false

end:
  about: every ticket is used
  when: len(path) == len(tickets)+1
  answer: slices.Clone(path)

scene:
  as: list
  of: tickets
  tries: "[]string{at, to}"

helpers: |
  // hasJourney reports whether an input keeps the statement's promise: no airport
  // but JFK is left more often than it is reached, and all can be reached from JFK.
  func hasJourney(tickets [][]string) bool {
      arrivals := map[string]int{"JFK": 1}
      onward := map[string][]string{}
      for _, ticket := range tickets {
          if ticket[0] == ticket[1] {
              return false
          }
          onward[ticket[0]] = append(onward[ticket[0]], ticket[1])
          arrivals[ticket[1]]++
      }
      for queue := []string{"JFK"}; len(queue) > 0; queue = queue[1:] {
          at := queue[0]
          if len(onward[at]) > arrivals[at] {
              return false
          }
          queue = append(queue, onward[at]...)
          delete(onward, at)
      }
      return len(onward) == 0
  }

inputs:
  tickets: {rows: [1, 300], cols: 2, item: {item: {len: 3, alphabet: A-Z}}}
where: hasJourney(tickets)
draw:
  - tickets: {rows: [1, 6], item: {item: {alphabet: AZ}}}
  - tickets: {rows: [4, 10], item: {item: {alphabet: FJK}}}
  - tickets: {rows: [4, 12]}
  - tickets: {rows: [8, 18]}
  - tickets: {rows: [12, 300]}

# Fly through the drawn airports, going back to earlier ones now and then, and shuffle the tickets.
# A long journey instead shuttles between two airports, or never sees one twice.
build: |
  route := []string{"JFK"}
  returns := 1 + rng.IntN(min(len(tickets), 12))
  long := len(tickets) > 255
  shuttle := long && rng.IntN(2) == 0
  for i, ticket := range tickets {
      ticket[0] = route[i]
      switch earlier := route[rng.IntN(len(route))]; {
      case shuttle && i > 0:
          ticket[1] = route[i-1]
      case long:
          for slices.Contains(route, ticket[1]) {
              ticket[1] = ticket[1][1:] + string(rune('A'+rng.IntN(26)))
          }
      case earlier != ticket[0] && rng.IntN(len(tickets)) < returns:
          ticket[1] = earlier
      }
      route = append(route, ticket[1])
  }
  rng.Shuffle(len(tickets), func(i, j int) { tickets[i], tickets[j] = tickets[j], tickets[i] })

examples:
  - args: {tickets: [[JFK, OSL], [LIM, JFK], [OSL, JFK], [JFK, LIM]]}
    want: [JFK, LIM, JFK, OSL, JFK]
  - args: {tickets: [[JFK, AKL], [JFK, YUL], [YUL, JFK]]}
    want: [JFK, YUL, JFK, AKL]
  - args: {tickets: [[JFK, DUB], [JFK, DUB], [DUB, JFK]]}
    want: [JFK, DUB, JFK, DUB]

cases:
  - tickets: [[JFK, AAA]]
  - tickets: [[JFK, ABC], [JFK, ABB], [ABC, JFK], [ABB, JFK]]
  # The first choice is a dead end, which a search that tells equal tickets apart explores 10! * 10! times.
  - tickets: [
      [JFK, AMS], [JFK, ZRH], [ZRH, JFK],
      [AMS, BER], [AMS, BER], [AMS, BER], [AMS, BER], [AMS, BER],
      [AMS, BER], [AMS, BER], [AMS, BER], [AMS, BER], [AMS, BER],
      [BER, AMS], [BER, AMS], [BER, AMS], [BER, AMS], [BER, AMS],
      [BER, AMS], [BER, AMS], [BER, AMS], [BER, AMS], [BER, AMS]]
  # Codes that are out of order unless each letter counts for 26 times the next.
  - {tickets: [[JFK, ABA], [ABA, JFK], [JFK, AAQ], [AAQ, ZZZ]]}
  - {tickets: [[JFK, BAA], [BAA, JFK], [JFK, AWE], [AWE, ZZZ]]}
  # So many tickets that a comparison which is no true order leaves some unsorted.
  - tickets: [
      [BFF, BFB], [CCC, BBC], [BFJ, CJB], [CJF, FBF], [FCC, BFJ], [BJB, BBC], [CCJ, CFF], [BFF, JBF], [CBJ, BBJ],
      [BBC, JBB], [BFF, BBB], [BBJ, JBJ], [CJB, BJB], [JBB, FCC], [JBC, CCC], [BBB, CFB], [CBB, BBJ], [FCC, BFF],
      [CFC, BFB], [BFB, JBC], [FJJ, BBB], [CJC, FJJ], [FFF, CFC], [CCB, CBB], [FJC, CCB], [BFF, FFC], [BJJ, JJB],
      [BFB, CCJ], [CCF, FCC], [FBB, BFF], [FBB, CCC], [BFF, FFF], [JBF, BFF], [BFJ, CCB], [FBF, CCC], [JBB, FFC],
      [JBJ, BCB], [FJF, FJC], [CCJ, FBB], [JCB, CCB], [FFF, CJF], [CFJ, BFF], [CCB, CCJ], [CBJ, BFC], [CBB, CFJ],
      [JJJ, BFJ], [JJB, CBB], [CCC, BFF], [FJJ, BBB], [JBB, FFF], [BBB, CFB], [BBJ, JJC], [BFC, BBJ], [BBC, JBJ],
      [FFC, CJC], [CBC, FJF], [CFB, CFC], [BCB, CCC], [JFB, FCF], [CCC, FCF], [BBB, JJB], [FBB, JCB], [FCF, JBB],
      [JJC, CFJ], [FBC, JJB], [FCF, CBJ], [CFB, FBJ], [FFC, JFC], [BFJ, JJJ], [CFJ, CBJ], [JBJ, CCC], [CCC, CBF],
      [BBJ, FBB], [BCJ, JFB], [JJB, BCC], [JFK, BJJ], [CBF, CBC], [FBJ, BFJ], [JJB, FBC], [CCB, FJJ], [CFF, CCF],
      [BCC, BCJ], [CFC, JBB], [CFJ, FBB], [CCC, CFJ]]
  # A search must go back late, and many times.
  - tickets: [[JFK, JJF], [JJF, JFK], [JFK, KJK], [KJK, JFK], [JFK, FKJ], [FKJ, KJK], [JFK, JJF], [KJK, JFK]]
  - tickets: [[IGD, BBB], [BBB, GGC], [EEC, CBE], [DFF, ECE], [EHI, EGH], [HCC, EEH], [FBD, ECE], [ECE, IGD],
      [JFK, FHG], [AHI, IAE], [BCI, AHI], [GFD, BEI], [AEI, GFB], [GGC, EHI], [EGH, EEB], [EEB, DCC], [BCC, DFF],
      [AAA, FHI], [EEH, BCI], [BEI, HGE], [ADI, FBD], [CCE, IBB], [BBB, DDB], [HCC, AEI], [BEC, IFD], [CBE, CCE],
      [FHI, CCE], [CCE, CGD], [CEF, BEC], [DFF, BCC], [HCC, AAA], [CGD, ECE], [BBB, DFF], [DDB, HCC], [HGE, BBB],
      [ECE, CEF], [FHG, HCC], [DCC, GFD], [IBB, ADI], [GFB, EEC], [IFD, JFK], [JFK, HCC], [ECE, BBB]]
