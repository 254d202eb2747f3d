package demo;

import dev.ichor.annotations.Grammar;
import demo.GreetingAst.Name;

@Grammar("""
    WORD     := [a-z]+
    greeting := 'hello' name
    name     := first:WORD last=WORD?
    """)
public interface Greeting {
  Name greeting();
}
