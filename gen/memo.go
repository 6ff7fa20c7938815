package gen

import (
	"fmt"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
)

// memoSlots are the framework's openings for a spec's memo.
type memoSlots struct {
	Note, Declare, Key string
	Recall             ending // leaves a node whose state is known
	Open, Close        string // around the search below any other
	Win                string // what a game notes of a winning move
}

// remember returns the slots of a memo under the given key.
//
// Results gather in one variable, so the goals min and max cannot store "the best below this
// node": a bound may have cut that search short. They store the best path to the node instead.
func (n names) remember(s *spec.Spec, key string, types []string) (m memoSlots) {
	if key == "" {
		return m
	}
	entry, stored := n.Table+"["+n.Key+"]", "bool"
	known := fmt.Sprintf("%s, %s := %s; %[2]s", n.Known, n.OK, entry)
	switch sofar := s.Memo.SoFar; {
	case s.Game:
		m.Recall = ending{If: known, Leave: "return " + n.Known}
		m.Win, m.Close = entry+" = true", entry+" = false"
	case s.Goal.Single():
		m.Recall, m.Close = ending{If: entry, Leave: "return false"}, entry+" = true"
	case s.Goal == judge.Count:
		stored = s.Signature.Result.Go
		m.Recall = ending{If: known, Record: n.Result + " += " + n.Known, Leave: "return"}
		m.Open, m.Close = n.Earlier+" := "+n.Result, fmt.Sprintf("%s = %s - %s", entry, n.Result, n.Earlier)
	default:
		stored = sofar.Type
		m.Recall = ending{If: fmt.Sprintf("%s && %s %s= %s", known, n.Known, better(s), sofar.Text), Leave: "return"}
		m.Open = entry + " = " + sofar.Text
	}
	keyType, literal := n.keyOf(key, types)
	if keyType == n.KeyType {
		m.Declare = "type " + keyType + " " + structOf(key, types) + "\n"
	}
	m.Declare += fmt.Sprintf("%s := map[%s]%s{}", n.Table, keyType, stored)
	m.Key = n.Key + " := " + literal
	return m
}

// keyOf returns the plainest type that holds the parts of a key, and the key as a value of it.
func (n names) keyOf(key string, types []string) (keyType, literal string) {
	switch {
	case len(types) == 1:
		return types[0], key
	case len(slices.Compact(slices.Clone(types))) == 1:
		keyType = fmt.Sprintf("[%d]%s", len(types), types[0])
	default:
		keyType = n.KeyType
	}
	return keyType, keyType + "{" + key + "}"
}

func structOf(key string, types []string) string {
	var names, fields []string
	for i, part := range splitArguments(key) {
		if !token.IsIdentifier(part) {
			part = "part" + strconv.Itoa(i+1)
		}
		names = append(names, fresh(names, part))
		fields = append(fields, names[i]+" "+types[i])
	}
	return "struct {\n" + strings.Join(fields, "\n") + "\n}"
}

func memoNote(s *spec.Spec) string {
	if s.Memo.Key.Text == "" {
		return ""
	}
	holds := "memo-of-failures"
	switch {
	case s.Game:
		holds = "memo-of-wins"
	case s.Goal == judge.Count:
		holds = "memo-of-counts"
	case !s.Goal.Single():
		holds = "memo-of-bests"
	}
	return comment(s.Language.Fill(holds, memoAbout(s)))
}

func memoAbout(s *spec.Spec) string {
	return s.Language.Fill("memo-note", sentence(s.Language, s.Memo.About))
}

// withOpenKey makes a hole of the memo's key. Its type goes too, as it would give the parts away.
func withOpenKey(s *spec.Spec, sl slots) slots {
	if s.Memo.Key.Text == "" {
		return sl
	}
	open := sl.remember(s, holeCall(sl.Hole, s.Language.Say("make-key"), s.Memo.Key.Text, s.Path.State.Declares), []string{"any"})
	sl.Memo.Declare, sl.Memo.Key = open.Declare, open.Key
	return sl
}

// withMemoDue asks for a memo in words alone.
func withMemoDue(s *spec.Spec, sl slots) slots {
	if s.Memo.Key.Text != "" {
		sl.Memo.Note = comment(memoAbout(s)) + "\n" + comment(s.Language.Say("memo-due")) + "\n"
	}
	return sl
}

func memoMutants(s *spec.Spec, sl slots) (mutants []Mutant) {
	if s.Memo.Key.Text == "" {
		return nil
	}
	parts := splitArguments(s.Memo.Key.Text)
	for i := 0; i < len(parts) && len(parts) > 1; i++ {
		mutants = append(mutants, newMutant(fmt.Sprint("memo-key-", i+1), "a part of the memo's key is dropped", parts[i], judge.FaultyMemo, func(to *slots) {
			to.Memo = sl.remember(s, strings.Join(without(parts, i), ", "), without(s.Memo.KeyTypes, i))
		}))
	}
	seen := fmt.Sprintf("_, ok := %s[%s]; ok", sl.Table, sl.Key)
	switch {
	case s.Game:
		mutants = append(mutants, newMutant("memo-seen", "a state in the memo is taken for a loss, whatever it holds", "", judge.FaultyMemo,
			func(to *slots) { to.Memo.Recall = ending{If: seen, Leave: "return false"} }))
	case !s.Goal.Single():
		mutants = append(mutants, newMutant("memo-seen", "a state in the memo is passed over, whatever it holds", "", judge.FaultyMemo,
			func(to *slots) { to.Memo.Recall = ending{If: seen, Leave: "return"} }))
	}
	return mutants
}
