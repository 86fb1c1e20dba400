import { Component, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';

interface ErrorBoundaryProps {
  readonly address: string;
  readonly children: ReactNode;
}

/** In place of a blank screen when a page fails to load, as after an upgrade or with the server down. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  /** The notice leads to the home page, which may well be sound. */
  override componentDidUpdate(before: ErrorBoundaryProps): void {
    if (before.address !== this.props.address) this.setState({ failed: false });
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Notice title="This page could not be shown">
        <p>Your games are saved.</p>
        <Button onClick={() => location.reload()}>Try again</Button>
      </Notice>
    );
  }
}
