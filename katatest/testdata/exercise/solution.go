// Package solution is right but for the habit that $HABIT names, so that one
// binary serves every test. A comment "at NAME" marks the line that a report must give.
package solution

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"
)

var (
	habit = os.Getenv("HABIT")
	calls int
	lock  sync.Mutex
	hoard [][]byte
)

func init() {
	switch habit {
	case "init-loop":
		spin()
	case "init-announce":
		announce()
	case "init-flood":
		flood()
	case "init-panic":
		panic("early") // at init-panic
	case "init-exit":
		quit(0)
	case "init-slow":
		time.Sleep(300 * time.Millisecond)
	case "init-chatty":
		fmt.Print(strings.Repeat("chatter\n", 100_000))
	}
}

func double(n int) int {
	calls++
	if misbehave, ok := habits[habit]; ok && n > 1 {
		misbehave(n)
	}
	if habit == "wrong" && n > 1 {
		return n
	}
	return 2 * n
}

var habits = map[string]func(n int){
	"recursion":        func(int) { descend(0) },
	"chatty-recursion": func(int) { descendAloud(0) },
	"heavy-recursion":  func(int) { descendHeavily() },
	"loop":             func(int) { spin() },
	"announce":         func(int) { announce() },
	"flood":            func(int) { flood() },
	"builtin-flood": func(int) {
		for {
			println("again") // at builtin-flood
		}
	},
	"append": func(int) {
		for path := []int{0}; len(path) > 0; {
			path = append(path, 1)
		}
	},
	"hoard": func(int) {
		for {
			hoard = append(hoard, []byte(strings.Repeat("x", 1<<16)))
		}
	},
	"doubling": func(int) {
		for s := "abc"; s != ""; {
			s += s
		}
	},
	"goroutines": func(int) {
		for {
			go func() { select {} }()
		}
	},
	"goroutine-tree": func(int) {
		branch()
		select {}
	},
	"one-allocation": func(int) { hoard = append(hoard, bytes.Repeat([]byte{1}, 2<<30-1)) },
	"announce-deaf": func(int) {
		runtime.GOMAXPROCS(1)
		witness, gate := os.NewFile(3, "witness"), make(chan bool)
		for range 20_000 {
			go func() {
				<-gate
				witness.WriteString("!")
				spin()
			}()
		}
		close(gate)
		select {}
	},
	"deadlock": func(int) {
		<-make(chan int) // at deadlock
	},
	"panic": func(n int) {
		fmt.Println("about to index")
		_ = make([]int, n)[n] // at panic
	},
	"long-panic": func(int) {
		panic(strings.Repeat("a\n", 100_000)) // at long-panic
	},
	"goroutine-panic": func(int) {
		fmt.Println("panic: not this one")
		go func() {
			panic("elsewhere") // at goroutine-panic
		}()
		select {}
	},
	"unlock": func(int) {
		lock.Unlock() // at unlock
	},
	"exit": func(int) {
		os.Exit(0) // at exit
	},
	"syscall-exit": func(int) { quit(0) },
	"goexit": func(int) {
		runtime.Goexit() // at goexit
	},
	"hole": func(int) {
		panic("TODO: the end condition") // at hole
	},
	"stale-lock": func(int) { lock.Lock() },
	"slow": func(n int) {
		if n > 2 {
			fib(3 * n)
		}
	},
	"wrong": func(n int) { fmt.Print(strings.Repeat(fmt.Sprintln("call on", n), 100_000)) },
	"chatty": func(int) {
		for i := range 2000 {
			fmt.Println(i, "chatter")
			println(i)
		}
	},
	"chatty-search": func(n int) {
		if n > 2 {
			search(40)
		}
	},
	"sleepy": func(int) {
		if calls == 2 {
			time.Sleep(300 * time.Millisecond)
		}
	},
}

func spin() {
	for calls >= 0 { // at loop
	}
}

func branch() {
	go branch()
	go branch()
}

func flood() {
	for {
		fmt.Println("again") // at flood, at init-flood
	}
}

// announce tells the test, on a pipe that it passes down, that the loop has begun.
func announce() {
	os.NewFile(3, "witness").WriteString("!")
	spin()
}

func descend(depth int) int {
	return descend(depth+1) + 1 // at recursion
}

func descendAloud(depth int) {
	println("depth", depth)
	descendAloud(depth + 1) // at chatty-recursion
}

func descendHeavily() {
	block := make([]byte, 1<<20)
	for i := range block { // untouched memory would come so fast that the brake ends the worker before its stack is read
		block[i] = byte(i)
	}
	hoard = append(hoard, block)
	descendHeavily() // at heavy-recursion
}

func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2) // at slow
}

// search prints at each depth until it has used about 10 ms there.
func search(depth int) {
	for start := time.Now(); time.Since(start) < 10*time.Millisecond; {
		fmt.Println(depth, "chatter")
	}
	if depth > 0 {
		search(depth - 1)
	}
}
