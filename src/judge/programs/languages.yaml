# The languages that the judge builds. docs/programs.md explains the keys, and how to add a language.
version: 1
languages:
  - name: cpp
    extensions: [cpp, cc, cxx, c++, C]
    # A static program starts three times as fast, which counts in a stress test.
    tools:
      - g++ -O2 -std=gnu++2b -static
      - g++ -O2 -std=gnu++2b
      - g++ -O2 -std=gnu++17 -static
      - g++ -O2 -std=gnu++17
      - g++ -O2 -std=gnu++14
    build: "{tool} -o {program} {sources} -DONLINE_JUDGE"
    windows_flags: -Wl,--stack=268435456
    # A newer standard takes names that older programs use for their own, such as `numbers`.
    retry_with: [-std=gnu++17, -std=gnu++11]
    precompiled_header: bits/stdc++.h
    confined_build: true
    empty: int main() {}

  - name: c
    extensions: [c]
    tools: [gcc -O2 -static, gcc -O2]
    build: "{tool} -o {program} {sources} -DONLINE_JUDGE -lm"
    windows_flags: -Wl,--stack=268435456
    confined_build: true
    empty: int main(void) { return 0; }

  - &python
    name: python3
    extensions: [py, py3]
    tools: [python3, python, py -3]
    locate: >-
      {tool} -c "import site, sys;
      print(chr(10).join([sys.prefix, getattr(sys, 'base_prefix', sys.prefix), site.USER_SITE]))"
    build: "{tool} -m py_compile {main}"
    run: "{tool} {folder}/{main}"
    needs_utf8: true
    environment: {PYTHONUTF8: "1"}
    confined_build: true
    empty: "nothing: None = None"

  - <<: *python
    name: pypy3
    extensions: []
    tools: [pypy3, python3, python, py -3]

  - <<: *python
    name: python2
    extensions: [py2]
    tools: [python2, pypy, py -2]
    empty: print ""

  - &pascal
    name: pascal
    extensions: [pas, pp]
    tools: [fpc -O2]
    build: "{tool} -o{program} {main} -dONLINE_JUDGE"
    windows_flags: -Cs268435456
    confined_build: true
    empty: begin end.

  - <<: *pascal
    name: delphi
    extensions: [dpr]
    tools: [fpc -O2 -Mdelphi]

  - name: java
    extensions: [java]
    tools: [javac]
    build: "{tool} -encoding UTF-8 -d . {sources}"
    # Most of the heap is left to old objects, so that one large array fits in it.
    run: >-
      {bin}/java -Xmx{memory}m -Xss{stack}m -XX:+UseSerialGC -XX:NewRatio=9 -XX:-UsePerfData
      -Dfile.encoding=UTF-8 -Duser.language=en -DONLINE_JUDGE=true -cp {folder} {class}
    extra_memory: 128
    needs_utf8: true
    confined_build: true
    empty: "class Main { public static void main(String[] arguments) {} }"

  - name: rust
    extensions: [rs]
    tools: [rustc -O --edition 2021]
    locate: "{tool} --print sysroot"
    build: "{tool} --cfg ONLINE_JUDGE --crate-name solution -o {program} {main}"
    confined_build: true
    needs_utf8: true
    empty: fn main() {}

  - name: javascript
    extensions: [js]
    tools: [node]
    build: "{tool} --check {main}"
    run: "{tool} --max-old-space-size={memory} {folder}/{main}"
    extra_memory: 64
    confined_build: true
    empty: ";"

  - name: bash
    extensions: [sh]
    tools: [bash]
    run: "{tool} {folder}/{main}"
    empty: "true"
