import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Title } from './title.tsx';

/** Stands in for a page that could not be loaded or drawn, which would otherwise go blank. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Title title="This page could not be shown">
        <p className="warning" role="alert">
          {this.state.error.message}
        </p>
        <p>Work that was saved is safe. Look at your connection and reload. If this goes on, tell your instructor.</p>
        <div>
          <Button onClick={() => location.reload()}>Reload</Button>
        </div>
      </Title>
    );
  }
}
