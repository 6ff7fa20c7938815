package model

import (
	"fmt"
	"strings"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/source"
)

// meteredFunc(arguments, budget, dropped) returns the model's answer and its number of calls,
// in one trip to the worker. If that number is over the budget, the answer is void, and a
// third result says whether the search was then deep in its recursion.
const meteredFunc = "KataMetered"

// droppedVar has a bit set for each rule that a Plain does without.
const droppedVar = "kataDropped"

// deep is a depth of recursion that hardly any search needs.
const deep = 2000

const meteredSource = `package model

import kataRuntime "runtime"

var %[6]s uint64

func %[1]s(%[2]s kataAllowed int, kataWithout uint64) (kataAnswer %[3]s, kataMade int, kataDeep bool) {
	%[6]s = kataWithout
	%[4]s(kataAllowed)
	defer func() {
		if kataMade = %[4]s(0); kataMade > kataAllowed {
			kataDeep = kataRuntime.Callers(%[7]d, make([]uintptr, 1)) > 0
			recover()
		}
	}()
	%[5]s
	return
}
`

func meteredFile(s *spec.Spec) source.File {
	var params, args strings.Builder
	call := "kataAnswer = %s(%s)"
	for i, p := range s.Signature.Params {
		name := fmt.Sprint("kataArg", i)
		fmt.Fprintf(&params, "%s %s, ", name, p.Type.Go)
		fmt.Fprintf(&args, "%s, ", name)
		if p.Name == s.Result {
			call = "%s(%s)\n\tkataAnswer = " + name
		}
	}
	call = fmt.Sprintf(call, s.Signature.Name, &args)
	return source.File{Name: "metered.go", Data: fmt.Appendf(nil, meteredSource, meteredFunc, &params, s.AnswerType().Go, gen.MeterFunc, call, droppedVar, deep)}
}
