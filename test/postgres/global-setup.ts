import { Cluster } from './cluster.ts';

/** Starts the one PostgreSQL that the tests share. */
export default async function setup(project) {
  // Tests must never find their way to a developer's own database.
  delete process.env.TENACE_DATABASE_URL;
  try {
    const cluster = await Cluster.create();
    project.provide('postgresUrl', cluster.url);
    return () => cluster.remove();
  } catch (error) {
    if (process.env.CI) throw new Error(`CI may not skip the tests on PostgreSQL. ${error.message}.`);
    project.provide('postgresUrl', null);
    return () => console.error(`\nSKIPPED: every test on PostgreSQL, the queue and several servers. ${error.message}.`);
  }
}
