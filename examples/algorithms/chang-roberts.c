/* Chang and Roberts' election, as a program that speaks ringleader's protocol.
 *
 *   cc -o election examples/algorithms/chang-roberts.c
 *   ringleader check ./election --up-to 6
 *
 * The state is {"label":7}, and a message is {"claim":7} or {"elected":7}. No name is used twice
 * in a call, so looking for names does in place of a parser of JSON.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The number after a name such as "\"label\":", or 0 if the name is not there. Labels are positive. */
static long number_after(const char *name, const char *line) {
  const char *found = strstr(line, name);
  return found ? strtol(found + strlen(name), NULL, 10) : 0;
}

/* Prints the calls of io that one step makes. */
static void take_step(const char *line, long own) {
  long claim = number_after("\"claim\":", line);
  long elected = number_after("\"elected\":", line);
  if (strstr(line, "\"start\"")) {
    printf("[\"send\",{\"claim\":%ld}]", own);
  } else if (elected) {
    if (elected != own) printf("[\"send\",{\"elected\":%ld}],", elected);
    printf("[\"learn\",%ld],[\"halt\"]", elected);
  } else if (claim == own) {
    printf("[\"elect\"],[\"send\",{\"elected\":%ld}]", own);
  } else if (claim > own) {
    printf("[\"send\",{\"claim\":%ld}]", claim);
  }
}

int main(void) {
  char line[1024];
  while (fgets(line, sizeof line, stdin)) {
    if (strstr(line, "\"describe\"")) {
      puts("{\"name\":\"chang-roberts-in-c\",\"rings\":\"distinct\",\"knows\":[],"
           "\"termination\":\"explicit\",\"elects\":\"greatest\"}");
    } else {
      long own = number_after("\"label\":", line);
      printf("{\"state\":{\"label\":%ld},\"do\":[", own);
      take_step(line, own);
      puts("]}");
    }
    /* Without this the answer would wait in a buffer, and ringleader would wait for it. */
    fflush(stdout);
  }
  return 0;
}
