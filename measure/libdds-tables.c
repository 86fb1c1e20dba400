// The benchmark's peer. For each line of input, a PBN deal, it prints libdds's table and processor time as JSON.
#include <dds/dll.h>
#include <stdio.h>
#include <time.h>

int main(void) {
  static const char *const strains[] = {"S", "H", "D", "C", "NT"};
  struct ddTableDealPBN deal;
  struct ddTableResults table;
  SetMaxThreads(1);
  while (scanf(" %79[^\n]", deal.cards) == 1) {
    clock_t start = clock();
    if (CalcDDtablePBN(deal, &table) != RETURN_NO_FAULT) return 1;
    printf("{\"cpuMs\":%.2f,\"tricks\":{", 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
    for (int seat = 0; seat < 4; seat++) {
      printf("\"%c\":{", "NESW"[seat]);
      for (int strain = 0; strain < 5; strain++)
        printf("\"%s\":%d%s", strains[strain], table.resTable[strain][seat], strain < 4 ? "," : "}");
      printf("%s", seat < 3 ? "," : "}}\n");
    }
  }
  return 0;
}
