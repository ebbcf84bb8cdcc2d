package dev.opdef.cli;

import java.lang.management.ManagementFactory;

/** Stands in for the command, and says how its JVM was started. */
class Main {
  public static void main(String[] arguments) {
    System.out.println(System.getProperty("java.vm.info"));
    ManagementFactory.getRuntimeMXBean().getInputArguments().forEach(System.out::println);
  }
}

class Training {
  public static void main(String[] arguments) {
    Main.main(arguments);
  }
}
