package dev.ichor.processor.cli;

import dev.ichor.processor.Pipeline;
import dev.ichor.processor.Pipeline.Loaded;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.emit.GeneratedFile;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.types.model.Declarations;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.lang.model.SourceVersion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description = "Writes the sources that the processor writes for an empty interface.",
        footer = "  ichor generate calc.aether --package com.example --name Calc --out src")
final class GenerateCommand extends GrammarCommand {
    @Option(
            names = "--package",
            required = true,
            paramLabel = "P",
            order = 1,
            description = "The package of the sources.")
    String packageName = "";

    @Option(
            names = "--name",
            required = true,
            paramLabel = "N",
            order = 2,
            description = "Calc gives CalcParser, CalcActions and so on.")
    String name = "";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            order = 3,
            description = "The folder above the package's folders.")
    String out = "";

    GenerateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    boolean showsWarnings() {
        return true;
    }

    @Override
    int run(Loaded loaded) throws Refusal, IOException {
        if (!packageName.isEmpty() && !SourceVersion.isName(packageName)) {
            throw new Refusal(Status.BAD_CALL, "--package " + packageName + " is not the name of a Java package");
        }
        if (!SourceVersion.isIdentifier(name) || SourceVersion.isKeyword(name)) {
            throw new Refusal(Status.BAD_CALL, "--name " + name + " is not the name of a Java type");
        }
        for (Hook hook : loaded.grammar().hooks()) {
            if (!SourceVersion.isName(hook.className()) || !SourceVersion.isName(hook.method())) {
                throw new Refusal(
                        Status.BAD_CALL, hook.className() + "." + hook.method() + " is not the name of a Java method");
            }
        }
        Faults faults = new Faults();
        List<GeneratedFile> files = Pipeline.generate(
                loaded, Declarations.empty(packageName, name, loaded.grammar().hooks()), faults);
        show(faults);
        String folder = out.isEmpty() || out.endsWith(File.separator) ? out : out + File.separator;
        for (GeneratedFile file : files) {
            terminal.files()
                    .write(folder + file.qualifiedName().replace('.', File.separatorChar) + ".java", file.text());
        }
        return Status.OK;
    }
}
