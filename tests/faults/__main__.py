import click

from tests.cluster.programs import MissingError
from tests.faults.harness import run, summary


@click.command()
@click.option("--faults", "count", type=click.IntRange(min=1), default=16, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--single", is_flag=True, help="One server on SQLite, instead of the cluster.")
@click.option("--plant", is_flag=True, help="With --single: lose writes, to see the audit fail.")
def main(count, seed, single, plant):
    """Play through faults, and check from the clients' records that nothing was lost."""
    if plant and not single:
        raise click.UsageError("--plant needs --single")
    try:
        outcome = run(count, seed, single=single, plant=plant, say=click.echo)
    except MissingError as error:
        raise click.ClickException(str(error)) from error
    click.echo("\n".join(["", *summary(outcome)]))
    if outcome.complaints:
        shown = "\n".join(outcome.complaints[:40])
        raise click.ClickException(f"{len(outcome.complaints)} complaints:\n{shown}")
    click.echo("Nothing was lost.")


main()
