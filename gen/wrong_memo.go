package gen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kata/kata/internal/spec"
)

// memoState returns what a memo might be keyed on: the recursive function's parameters, and
// the variables that a choice changes. Stacks are left out, as no two nodes share a path.
func memoState(s *spec.Spec) (params, changed []string) {
	params = s.Path.Params.Declares
	pushes, writes := appends(changes(s)), written(changes(s))
	for _, name := range slices.Concat(s.Signature.Names(), s.Path.State.Declares) {
		isStack := slices.ContainsFunc(pushes, func(p push) bool { return p.stack == name })
		if slices.Contains(writes, name) && !isStack && !slices.Contains(params, name) {
			changed = append(changed, name)
		}
	}
	return params, changed
}

// memoStrategies take two nodes for the same when only a part of their state is.
func memoStrategies(s *spec.Spec) (all []Mutant) {
	params, changed := memoState(s)
	state := slices.Concat(params, changed)
	var keys [][]string
	add := func(name string, key []string) {
		if len(key) == 0 || slices.ContainsFunc(keys, func(k []string) bool { return slices.Equal(k, key) }) {
			return
		}
		keys = append(keys, key)
		all = append(all, memo(s, name, strings.Join(key, ", ")))
	}
	if len(appends(changes(s))) > 0 {
		add("memo-without-path", state)
	}
	for i, name := range state {
		add("memo-without-its-"+name, without(state, i))
	}
	add("memo-on-parameters", params)
	add("memo-on-variables", changed)
	for i, name := range params {
		add("memo-on-parameters-but-"+name, without(params, i))
	}
	return all
}

// memo remembers failures where every answer counts, and otherwise enters a node only once.
func memo(s *spec.Spec, name, key string) Mutant {
	mistake, remember := "a memo is added that enters no node twice, with this key", "kataMemo[kataKey] = true"
	if gathers(s) {
		mistake = "a memo of failures is added, with this key"
		remember = "defer func(before int) { kataMemo[kataKey] = kataAnswers == before }(kataAnswers)"
	}
	return strategy(name, mistake, key, func(sl *slots) {
		sl.State += "\nkataMemo := map[uint64]bool{}"
		sl.Arrive = "kataKey := kataHash(" + key + ")" + sl.refuseIf("kataMemo[kataKey]") + remember
	})
}

// collidingStrategies lose a node only when a different state came first under its key.
func collidingStrategies(s *spec.Spec) (all []Mutant) {
	params, state := memoState(s)
	if len(state) == 0 && len(params) > 1 {
		state = params
	}
	if len(state) == 0 {
		return nil
	}
	key := strings.Join(state, ", ")
	for _, packing := range []struct {
		name, how string
		base      int
	}{{"summed", "summed", 1}, {"joined", "joined without a separator", 0}, {"base-5", "packed in base 5", 5}, {"base-10", "packed in base 10", 10}} {
		all = append(all, strategy("key-"+packing.name, "a memo is added whose keys can clash, as the state's values are "+packing.how, key, func(sl *slots) {
			sl.State += "\nkataOwners := map[uint64]uint64{}"
			sl.Arrive = fmt.Sprintf("kataKey, kataState := kataPack(%d, %s), kataHash(%[2]s)", packing.base, key) +
				sl.refuseIf("owner, taken := kataOwners[kataKey]; taken && owner != kataState") + "kataOwners[kataKey] = kataState"
		}))
	}
	return all
}
