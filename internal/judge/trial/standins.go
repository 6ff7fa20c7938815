package trial

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// This file has what a switched package calls in place of plain Go.

// InOrder ranges over a map in one of the orders that Go allows, and always the same.
func InOrder[M ~map[K]V, K cmp.Ordered, V any](m M, rising bool) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		keys := slices.Sorted(maps.Keys(m))
		if !rising {
			slices.Reverse(keys)
		}
		for _, key := range keys {
			if v, ok := m[key]; ok && !yield(key, v) {
				return
			}
		}
	}
}

// Sort stands in for slices.Sort, which takes long to compile for each solution. It leaves rarer lists as they are.
func Sort(list any) {
	switch list := list.(type) {
	case []int:
		slices.Sort(list)
	case []string:
		slices.Sort(list)
	case []byte:
		slices.Sort(list)
	case []rune:
		slices.Sort(list)
	}
}

// Sorted likewise stands in for slices.Sorted of the values of a list.
func Sorted[L ~[]E, E any](list L) L {
	list = append(L(nil), list...)
	Sort([]E(list))
	return list
}

// Itoa stands in for strconv.Itoa, which a solution need not import.
func Itoa(n int) string { return strconv.Itoa(n) }

// TrimSpace likewise stands in for strings.TrimSpace.
func TrimSpace(s string) string { return strings.TrimSpace(s) }
