// Solves training deals until so many are stored. It goes on from where it stopped.
import { appendFileSync } from 'node:fs';
import { solveTable } from '@tenace/solver';
import { packTable, storedTables, TABLE_BYTES, TABLES_FILE, trainingDeal } from './deals.ts';

const wanted = Number(process.argv[2]);
if (!Number.isInteger(wanted)) throw new Error('Give the number of deals to have: npm run solve:estimator -- 20000');

for (let number = storedTables().length / TABLE_BYTES; number < wanted; number++) {
  appendFileSync(TABLES_FILE, packTable(solveTable(trainingDeal(number))));
}
