package dev.ichor.processor.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.cli.Call;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs the commands of a {@code console} block, and compares what they print. */
final class ConsoleSession {
    private static final Pattern COMMAND =
            Pattern.compile("(?:echo '([^']*)' \\| )?(?:java -jar \\S*ichor\\.jar|ichor)(.*)");

    private ConsoleSession() {}

    static void check(String session, Path folder) {
        assertThat(session).startsWith("$ ");
        int status = 0;
        for (String exchange : session.substring(2).split("(?m)^\\$ ", -1)) {
            String typed = exchange.substring(0, exchange.indexOf('\n'));
            String printed = status + "\n";
            if (!typed.equals("echo $?")) {
                Matcher command = COMMAND.matcher(typed);
                assertThat(command.matches())
                        .as("%s is a call of ichor.jar", typed)
                        .isTrue();
                String input = command.group(1) == null ? "" : command.group(1) + "\n";
                Call call = Call.merged(
                        folder, input, List.of(command.group(2).strip().split(" +")));
                status = call.status();
                printed = call.out();
            }
            Quotation.assertIsAllOf(exchange.substring(typed.length() + 1), printed);
        }
    }
}
