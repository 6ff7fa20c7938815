package judge

import (
	"flag"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kata/kata/internal/judge/value"
)

// Every run draws the same cases, unless -rapid.seed says otherwise.
func init() { flag.Set("rapid.seed", "1") }

// An answerType says how to draw one type of answer, and compares two the slow way.
type answerType[T any] struct {
	draw      *rapid.Generator[T]
	sameDeep  func(a, b T) bool
	shuffleIn func(*rapid.T, T) T
}

func TestComparisonAgreesWithMultisets(t *testing.T) {
	// So few values make near misses common, and these are the ones that a text could confuse.
	letters := rapid.StringOfN(rapid.RuneFrom([]rune("ab,\"\\]é\n")), 0, 3, -1)
	numbers := whole(rapid.SampledFrom([]int{-1, 0, 1, 2, 11, 12}))
	spellings := answerType[string]{
		letters,
		func(a, b string) bool { return sameMultiset([]rune(a), []rune(b), identical) },
		func(t *rapid.T, s string) string { return string(rapid.Permutation([]rune(s)).Draw(t, "letters")) },
	}
	t.Run("numbers", agrees(numbers))
	t.Run("strings", agrees(spellings))
	t.Run("lists", agrees(listOf(numbers)))
	t.Run("lists of words", agrees(listOf(whole(letters))))
	t.Run("grids", agrees(listOf(listOf(numbers))))
}

func whole[T any](draw *rapid.Generator[T]) answerType[T] {
	return answerType[T]{draw, identical[T], func(_ *rapid.T, x T) T { return x }}
}

func listOf[T any](item answerType[T]) answerType[[]T] {
	return answerType[[]T]{
		rapid.SliceOfN(item.draw, 0, 4),
		func(a, b []T) bool { return sameMultiset(a, b, item.sameDeep) },
		func(t *rapid.T, list []T) []T {
			shuffled := []T{}
			for _, x := range rapid.Permutation(list).Draw(t, "order") {
				shuffled = append(shuffled, item.shuffleIn(t, x))
			}
			return shuffled
		},
	}
}

func identical[T any](a, b T) bool { return reflect.DeepEqual(a, b) }

func sameMultiset[T any](a, b []T, same func(a, b T) bool) bool {
	left := slices.Clone(b)
	for _, x := range a {
		i := slices.IndexFunc(left, func(y T) bool { return same(x, y) })
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return len(left) == 0
}

func agrees[T any](a answerType[T]) func(*testing.T) {
	return rapid.MakeCheck(func(t *rapid.T) {
		want, other := rapid.SliceOfN(a.draw, 0, 6).Draw(t, "want"), a.draw.Draw(t, "other")
		shuffled, stirred := rapid.Permutation(want).Draw(t, "shuffled"), listOf(a).shuffleIn(t, want)
		expect(t, AnyOrder, want, shuffled, true)
		expect(t, AnyOrderDeep, want, stirred, true)

		// Of these, the first two may be right, and the others never are.
		gots := [][]T{shuffled, stirred, append(slices.Clone(shuffled), other)}
		if len(want) > 0 {
			gots = append(gots, shuffled[1:], append(slices.Clone(shuffled), want[0]))
			if !a.sameDeep(shuffled[0], other) {
				gots = append(gots, append([]T{other}, shuffled[1:]...))
			}
			if !a.sameDeep(shuffled[0], want[0]) { // as many answers, and perhaps the same set
				gots = append(gots, append([]T{want[0]}, shuffled[1:]...))
			}
		}
		for i, got := range gots {
			expect(t, Exact, want, got, slices.EqualFunc(want, got, identical))
			expect(t, AnyOrder, want, got, sameMultiset(want, got, identical))
			expect(t, AnyOrderDeep, want, got, sameMultiset(want, got, a.sameDeep))
			if i >= 2 {
				expect(t, AnyOrderDeep, want, got, false)
			}
		}
	})
}

// expect checks a verdict against the whole answer and against its digest.
func expect[T any](t *rapid.T, compare Comparison, want, got []T, same bool) {
	rules := Rules{Goal: All, Compare: compare}
	full, answer := Case{Want: value.Of(reflect.ValueOf(want))}, value.Of(reflect.ValueOf(got))
	for _, c := range []Case{full, rules.Condense(full)} {
		if rules.Same(c, answer) != same {
			t.Fatalf("%s, digest %q: %s and %s are the same: %v, want %v", compare, c.Digest, answer, full.Want, !same, same)
		}
	}
	if same || compare == Exact {
		return
	}
	if f := rules.Symptom(full, answer); len(f.Missing)+len(f.Unexpected)+len(f.Repeated) == 0 {
		t.Fatalf("%s: no answer is blamed for %s differing from %s", compare, answer, full.Want)
	}
}
